#include "core/workflows/recipe_carry.h"

#include "core/base/user_error.h"
#include "core/face/recipes/recipe_file.h"
#include "core/settings/storage/recipe_edits.h"
#include "core/workflows/kept_exports.h"

namespace facewire {
namespace {

// The user edits the recipe of the upload that is worn, which need not be the current export. But
// whoever deletes the current one's file wants no edits.
const AvatarExport* lastEdited(const LayoutStore& layouts, const AvatarExports& exports) {
    const AvatarExport* last = currentExport(exports);
    if (last == nullptr || !isPresent(layouts.recipeFile(last->layoutId))) {
        return last;
    }
    const auto written = [&](const AvatarExport& one) {
        return stampOf(layouts.recipeFile(one.layoutId)).written;
    };
    for (const AvatarExport& one : exports) {
        if (!one.isQuest && written(one) > written(*last)) {
            last = &one;
        }
    }
    return last;
}

}  // namespace

RecipeCarry::RecipeCarry(const ConfigFolder& folder, const AvatarExports& exports,
                         Warnings& warnings)
    : layouts_(folder) {
    const AvatarExport* from = lastEdited(layouts_, exports);
    if (from == nullptr || !layouts_.hasRecipe(from->layoutId)) {
        return;
    }
    automatic_ = edited_ = layouts_.find(from->layoutId).recipe;
    if (const auto kept = keptExport(folder, from->id); kept && kept->automatic) {
        automatic_ = kept->automatic;
    }
    try {
        if (const Path file = layouts_.recipeFile(from->layoutId); isPresent(file)) {
            edited_ = readRecipe(file);
        }
    } catch (const UserError& error) {
        warnings.push_back(
            Phrase::inTurn(error.phrase(), Phrase::tr("Until then, exports lack its edits.")));
    }
}

Recipe RecipeCarry::toExport(const Recipe& automatic) {
    const Recipe edited =
        automatic_ && edited_ ? withEditsOf(*automatic_, *edited_, automatic) : automatic;
    automatic_ = automatic;
    edited_ = edited;
    return haveSameShapes(edited, automatic) ? automatic : edited;
}

void RecipeCarry::replaceEdits(const std::optional<Recipe>& automatic) {
    edited_.reset();
    if (automatic) {
        automatic_ = automatic;
    }
}

void RecipeCarry::complete(PortableAvatar& portable) const {
    if (!portable.layout.recipe) {
        return;
    }
    const Recipe& exported = *portable.layout.recipe;
    // The layout may have been exported before, and have edits of its own.
    Recipe edited = recipeInFile(layouts_, portable.layout.id).value_or(exported);
    if (!haveSameShapes(edited, exported)) {
        edited = exported;
    }
    if (edited_ && haveSameShapes(*edited_, exported)) {
        edited = withEditsOf(exported, *edited_, edited);
    }
    if (edited != exported) {
        portable.edited = edited;
    }
    if (automatic_ != exported) {
        portable.automatic = automatic_;
    }
}

}  // namespace facewire
