#pragma once

#include "core/avatar/write/description.h"
#include "core/face/layouts/layout.h"

namespace facewire::avatar {

// All but those of the menu's expressions. `gestures` says whether the avatar's have faces.
std::vector<AvatarParameter> avatarParameters(const Layout& layout, bool head,
                                              bool gestures = false);

}  // namespace facewire::avatar
