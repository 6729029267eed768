#pragma once

#include "core/avatar/rigging/avatar_plan.h"
#include "core/avatar/rigging/movement.h"

// Keeps the shapes that VRChat writes out of everything that is exported. A viseme or a blink that
// merely stands in a clip may stop moving, even while Facewire is closed.
namespace facewire::rigging {

// Before the casting.
void markVrchatShapes(const ModelStudy& study, Movements& movements);

// After it. It settles whether VRChat can close the lids.
void leaveLidsToVrchat(const Movements& movements, ModelStudy& study);
void addCastVowelsAsTwins(ModelStudy& study);
void leaveOutOfGestures(ModelStudy& study);

// These put twins in the place of VRChat's shapes, and leave out what has none.
void leaveToVrchat(const ModelStudy& study, const CorrectedMatches& matches, AvatarPlan& plan);

// The same for a recipe that was made earlier. `study` is null without a model.
AvatarPlan leaveToVrchat(const ModelStudy* study, Recipe recipe);

}  // namespace facewire::rigging
