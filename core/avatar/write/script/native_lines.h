#pragma once

#include "core/avatar/write/description.h"

namespace facewire::avatar {

// The lines of the build script's data that set a native face up. They follow the made shapes.
std::string nativeLines(const NativeFace& face);

}  // namespace facewire::avatar
