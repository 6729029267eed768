#include "core/workflows/avatar_draft.h"

#include <algorithm>

#include "core/avatar/expressions/expression_plan.h"
#include "core/avatar/fitting/recipe_fit.h"
#include "core/avatar/passes.h"
#include "core/settings/catalogue.h"
#include "core/settings/keys.h"

namespace facewire {
namespace {

std::optional<Recipe> exportedRecipe(const ModelStudy& study, const AvatarSettings& settings,
                                     const LayoutStore& layouts) {
    if (layouts.idOf(settings.exported).empty()) {
        return std::nullopt;
    }
    std::vector<Phrase> ignored;  // The Home page has them, once the avatar is worn.
    const Layout layout = layouts.withEditsIfSound(layouts.find(settings.exported), ignored);
    return layout.recipe ? layout.recipe
                         : planAvatar(study, settings.matches, RecipeUnless::LidsAndJaw).moves();
}

}  // namespace

bool AvatarDraft::needsUpload(std::size_t slot) const {
    return exported && targetsOfSlot(*exported, slot) != targetsOfSlot(moves, slot);
}

AvatarDraft draftFor(const ModelStudy* study, const AvatarSettings& settings,
                     const LayoutStore& layouts) {
    AvatarDraft draft;
    std::size_t ints = kIntCount;
    DecoderForm form = DecoderForm::PoseLookup;
    try {
        const Layout chosen = layouts.find(settings.layout);
        form = chosen.form;
        if (study == nullptr) {
            ints = chosen.tables.size();
        } else {
            draft.expressions =
                expressions::planExpressions(*study, parseExpressionEdits(settings.expressions));
            draft.plan = planFor(*study, settings, chosen);
            draft.moves = draft.plan.moves();
            ints = draft.plan.recipe
                       ? intsFor(draft.moves, form, ordinaryInts(draft.moves, settings.head))
                       : kIntCount;
            draft.exported = settings.exported.empty() ? std::nullopt
                                                       : exportedRecipe(*study, settings, layouts);
        }
    } catch (const UserError& error) {
        draft.refusal = draft.moves.moves.empty() ? std::optional(error) : std::nullopt;
    }
    const bool gestures = study != nullptr && study->gestures.hasExpressions();
    draft.bits = settings.native ? nativeSyncedBits(settings.head, gestures)
                                 : exportedSyncedBits(ints, form, settings.head, gestures,
                                                      !draft.expressions.empty());
    return draft;
}

SettingsChange chooseShapes(const AvatarSettings& settings, std::size_t slot,
                            const std::optional<std::vector<std::string>>& names) {
    ShapeChoices choices = parseChoices(settings.choices);
    choices.erase(slot);
    if (names) {
        choices[slot] = *names;
        choices[slot].resize(std::min(names->size(), kMaxChosenShapes));
    }
    return {{key::kAvatarChoices.is(formatChoices(choices))}};
}

std::vector<std::string> strengthKeysOf(const AvatarPlan& plan, std::size_t slot) {
    if (plan.recipe || plan.meshes.empty()) {
        return {strengthKey(slot)};
    }
    std::vector<std::string> keys;
    for (const std::size_t shape : slotAt(slot).arkitShapes) {
        keys.push_back(shapeKey(shape, "gain"));
    }
    return keys;
}

}  // namespace facewire
