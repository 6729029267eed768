#pragma once

#include "core/avatar/read/project/unity_setup.h"
#include "core/avatar/rigging/movement.h"

// What a prefab adds to the judgement of its model's shapes.
namespace facewire::rigging {

// The descriptor's visemes and blink are what it says, whatever their names. A shape that already
// rests at its fullest is a customisation.
void applyHints(const project::UnitySetup& setup, Movements& movements);

}  // namespace facewire::rigging
