#pragma once

#include "core/avatar/read/models/geometry.h"
#include "core/avatar/read/project/unity_yaml.h"

namespace facewire::project {

// Where a Transform lies in its parent, with Unity's x turned round to make the space
// right-handed. An instance has only the numbers that were changed, and `imported` has the others.
Placement placementOf(const Yaml& transform, const Placement& imported);

// The same turn, shift and volume, with no stretch and no mirroring.
Placement withoutDistortion(const Placement& placement);

}  // namespace facewire::project
