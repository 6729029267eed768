#pragma once

#include "core/avatar/read/project/avatar_list.h"
#include "core/avatar/read/project/unpacked_package.h"
#include "core/base/phrase.h"

namespace facewire::project {

struct PackedAvatar {
    ListedAvatar listing;
    AvatarSource source;       // Among the unpacked files.
    Phrase whyNoDescriptor{};  // If a prefab that may have had one could not be read.
};

// The prefabs and scenes that have a descriptor. Without any, the prefabs or else the models that
// have blendshapes. A package with none of these is a UserError.
std::vector<PackedAvatar> findAvatars(const UnpackedPackage& unpacked, const Path& package);

}  // namespace facewire::project
