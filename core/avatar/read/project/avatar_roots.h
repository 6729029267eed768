#pragma once

#include "core/avatar/read/project/avatar_list.h"
#include "core/avatar/read/project/prefab_objects.h"

namespace facewire::project {

// The object at the top of one avatar.
struct AvatarRoot {
    ListedAvatar listing;
    ObjectId gameObject = 0;  // 0 is the top of a prefab that has no descriptor.
    ObjectId descriptor = 0;
};

// The objects with a descriptor, but for those that another avatar carries, in the order of
// avatarsIn(). A prefab has at least one. A scene without any is a UserError.
std::vector<AvatarRoot> findAvatars(const PrefabObjects& objects, const Path& file);

}  // namespace facewire::project
