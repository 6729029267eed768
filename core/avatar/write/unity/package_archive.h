#pragma once

#include <vector>

#include "core/avatar/write/unity/assets.h"
#include "core/base/progress.h"

namespace facewire::avatar {

// A gzipped tar with a folder for each GUID. It holds no date, owner or trace of the system.
std::string packageArchive(const std::vector<Asset>& assets, const Progress& progress);

}  // namespace facewire::avatar
