#pragma once

#include "core/avatar/read/project/avatar_list.h"
#include "core/avatar/read/project/unpacked_package.h"

namespace facewire::project {

struct PackedAvatar {
    ListedAvatar listing;
    AvatarSource source;  // Among the unpacked files.
};

// The prefabs and scenes that have a descriptor. Without any, the prefabs or else the models that
// have blendshapes. A package with none of these is a UserError.
std::vector<PackedAvatar> findAvatars(const UnpackedPackage& unpacked, const Path& package);

}  // namespace facewire::project
