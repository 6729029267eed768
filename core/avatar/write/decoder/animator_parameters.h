#pragma once

#include "core/avatar/write/description.h"

namespace facewire::avatar {

// Every parameter that the layers use, by name, with the type that its use demands. So an Int of
// the avatar's becomes a Float where a tree reads it; VRChat keeps its number.
std::vector<AnimatorParameter> parametersUsedBy(const std::vector<Layer>& layers);

}  // namespace facewire::avatar
