#pragma once

#include "core/avatar/read/models/shape_names.h"
#include "core/avatar/read/project/unity_setup.h"
#include "core/avatar/rigging/casting.h"

// What a prefab adds to the judgement of its model's shapes.
namespace facewire::rigging {

// The descriptor's visemes and blink are what it says, whatever their names. A shape that already
// rests at its fullest is a customisation.
void applyHints(const project::UnitySetup& setup, Movements& movements);

// VRChat writes the descriptor's Eyelids over any animation.
bool isVrchats(const project::Descriptor& descriptor, const ShapeName& shape);
void leaveToVrchat(const project::Descriptor& descriptor, Casting& casting,
                   std::vector<MeshBinding>& bindings);

}  // namespace facewire::rigging
