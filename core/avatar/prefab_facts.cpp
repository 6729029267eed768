#include "core/avatar/prefab_facts.h"

#include <algorithm>

#include "core/avatar/export.h"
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
    if (!study.gestures.resting.empty()) {
        facts.push_back(Phrase::tr("The weights that its blendshapes rest at are kept."));
    }
    return facts;
}

std::vector<Phrase> avatarDoubts(const ModelStudy& study, const AvatarPlan& plan) {
    std::vector<Phrase> doubts = study.notes;
    if (!study.descriptor) {
        return doubts;
    }
    const Recipe recipe = plan.moves();
    const ShapeTargets blink = targetsOfSlot(recipe, slot::Blink);
    const auto taken = std::ranges::find_if(blink, [&](const ShapeTarget& one) {
        return study.descriptor->blink == ShapeName(one.mesh, one.shape);
    });
    if (taken != blink.end()) {
        doubts.push_back(
            Phrase::tr("The descriptor's Eyelids use {0}, so VRChat will hold that shape open. In "
                       "Unity, choose another blink there, or set Eyelid Type to None.")
                .with(inQuotes(taken->shape)));
    } else if (blink.empty() && !study.casting.lids.vrchatCloses.value_or(true)) {
        doubts.push_back(
            Phrase::tr("No blink was found, and the descriptor's Eyelids do not close both eyes. "
                       "Choose a shape for the blink, or set the Eyelids in Unity."));
    }
    return doubts;
}

}  // namespace facewire
