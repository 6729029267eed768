#pragma once

#include "core/settings/folders.h"

namespace facewire {

// The files of a configuration folder that hold the user's work, by their paths within it, with
// "/" between folders. Logs, locks, leftovers and what was deleted are not among them.
std::vector<std::string> storedWork(const ConfigFolder& folder);

// Whether such a file could have this path. It may come from a stranger.
bool isPathOfStoredWork(std::string_view path);

}  // namespace facewire
