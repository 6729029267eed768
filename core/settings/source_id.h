#pragma once

#include <string>

#include "core/base/files.h"

namespace facewire {

// What stays the same when an avatar's file is moved or copied: its GUID in Unity, or else a hash
// of it. It holds nothing of the path. Empty if the file cannot be read.
std::string sourceIdOf(const Path& file);

}  // namespace facewire
