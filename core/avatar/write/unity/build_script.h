#pragma once

#include <vector>

#include "core/avatar/write/unity/assets.h"

// The one C# script, which is at the same place in every package, so that a project has it once.
namespace facewire::avatar {

AssetPlace buildScriptPlace();

// With its folder, and an assembly of its own that Unity compiles only beside VRChat's avatar SDK.
std::vector<Asset> buildScriptAssets();

}  // namespace facewire::avatar
