#pragma once

#include "core/avatar/read/project/prefab_avatar.h"

namespace facewire::project {

// The synced bits of the descriptor's Expression Parameters, which are `own`, and of those that
// Modular Avatar and VRCFury add during the upload. A file that is missing becomes a note.
int countSyncedBits(const Yaml& own, const PrefabAvatar& avatar, Project& project);

}  // namespace facewire::project
