#pragma once

#include <string>

#include "core/avatar/making/made_shapes.h"
#include "core/avatar/write/description.h"

namespace facewire::avatar {

// The file that tells the build script what to add, in the format of
// docs/development/build-script.md. It is empty if there is nothing.
std::string scriptDataOf(const making::MadeMeshes& meshes,
                         const std::optional<NativeFace>& native = std::nullopt);

}  // namespace facewire::avatar
