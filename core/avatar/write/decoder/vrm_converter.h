#pragma once

#include "core/avatar/write/description.h"

namespace facewire::avatar {

// VRM Converter for VRChat merges a VRM's meshes into "Body", or renames the face to that, and
// keeps the shapes' names. This gives each blendshape's curve a twin at the path that it will then
// have. Unity passes over a curve whose shape is not there, so one package works before and after.
void bindAfterVrmConverterToo(Description& description);

std::string pathAfterVrmConverter(const std::string& path);

}  // namespace facewire::avatar
