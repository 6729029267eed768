#include "core/avatar/prefab_facts.h"

#include <algorithm>

#include "core/avatar/export.h"
#include "core/avatar/prefab_choice.h"
#include "core/base/text.h"

namespace facewire {

std::vector<Phrase> prefabFacts(const ModelStudy& study) {
    std::vector<Phrase> facts;
    if (study.descriptor && study.descriptor->bitsInUse) {
        facts.push_back(Phrase::tr("The avatar already uses {0} of its {1} synced bits.")
                            .with(*study.descriptor->bitsInUse, kAvatarSyncedBits));
    }
    if (study.gestures.hasExpressions()) {
        facts.push_back(
            Phrase::tr("A hand gesture with an expression takes the face while you hold it. "
                       "Tracking Always Wins, in the avatar's menu, turns that off."));
    }
    if (!study.gestures.blinkShapes.empty()) {
        facts.push_back(
            Phrase::tr("The avatar's own blink animation rests while your face is tracked."));
    }
    if (!offersVrcFuryPrefab(study)) {
        facts.push_back(whyModularAvatar(study));
    }
    if (!study.gestures.resting.empty()) {
        facts.push_back(Phrase::tr("The weights that its blendshapes rest at are kept."));
    }
    return facts;
}

std::vector<Phrase> avatarDoubts(const ModelStudy& study, const AvatarPlan& plan) {
    std::vector<Phrase> doubts = study.notes;
    std::ranges::copy(leftToVrchatNotes(&study, plan), std::back_inserter(doubts));
    if (targetsOfSlot(plan.moves(), slot::Blink).empty() &&
        !study.casting.lids.vrchatCloses.value_or(true)) {
        doubts.push_back(
            Phrase::tr("No blink was found, and the descriptor's Eyelids do not close both eyes. "
                       "Choose a shape for the blink, or set the Eyelids in Unity."));
    }
    if (const Phrase why = whyModularAvatar(study); !why.empty() && offersVrcFuryPrefab(study)) {
        doubts.push_back(why);
    }
    return doubts;
}

std::vector<Phrase> leftToVrchatNotes(const ModelStudy* study, const AvatarPlan& plan) {
    if (plan.leftToVrchat.empty()) {
        return {};
    }
    std::vector<std::string> names;
    std::ranges::transform(plan.leftToVrchat, std::back_inserter(names),
                           [](const std::string& name) { return inQuotes(name); });
    std::vector<Phrase> notes{
        Phrase::tr("Left to VRChat: {0}. It moves these shapes itself, and no copy of them was "
                   "found for Facewire to use.")
            .with(joined(names))};
    if (targetsOfSlot(plan.moves(), slot::Aa).empty()) {
        notes.push_back(
            Phrase::tr("So your voice opens the mouth, as it does today, and tracking does not."));
    }
    if (study == nullptr || !study->descriptor) {
        notes.push_back(Phrase::tr(
            "Facewire went by the usual names. The avatar's prefab would tell it for certain."));
    }
    return notes;
}

Phrase whyNotWorthAnUpload(const ModelStudy* study, const AvatarPlan& plan, bool head) {
    const bool vrchatBlinks = study == nullptr || study->casting.lids.vrchatCloses.value_or(true);
    const auto addsNothing = [](const Move& move) {
        const bool isWholeBlink = move.does == Feature::Blink && move.shares[part::LeftLid] &&
                                  move.shares[part::RightLid];
        return move.shapes.empty() || isWholeBlink;
    };
    const bool hasExpressions = study != nullptr && !study->expressions.empty();
    if (head || hasExpressions || !vrchatBlinks || !plan.recipe ||
        !std::ranges::all_of(plan.recipe->moves, addsNothing)) {
        return {};
    }
    return Phrase::tr(
        "This package is not worth an upload. It would only blink, and Facewire does that "
        "through VRChat's own eyelids. Wear the avatar as it is.");
}

}  // namespace facewire
