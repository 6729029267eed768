#pragma once

#include "core/avatar/write/description.h"
#include "core/avatar/write/unity/assets.h"

namespace facewire::avatar {

// What a prefab installs on the avatar that it is dropped on.
struct Installation {
    const Description& description;
    const PackageFolder& folder;
    AssetPlace parameters;
    AssetPlace menu;
};

std::string modularAvatarPrefab(const std::string& name, const Installation& installation);
std::string vrcFuryPrefab(const std::string& name, const Installation& installation);

}  // namespace facewire::avatar
