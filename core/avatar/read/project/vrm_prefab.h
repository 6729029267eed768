#pragma once

#include "core/avatar/read/project/prefab_avatar.h"

// UniVRM turns a VRM 0.x into a prefab, with a file for each mesh and each expression.
namespace facewire::project {

// Whether the avatar is still as UniVRM imported it, and not yet set up for VRChat.
bool isUnconvertedVrm(const PrefabAvatar& avatar);

// Its expressions, named as in the VRM. Their parts count `meshes`. Damage becomes a note.
std::vector<ModelClip> readVrmClips(const PrefabAvatar& avatar,
                                    const std::vector<ModelMesh>& meshes, Project& project);

}  // namespace facewire::project
