#pragma once

#include "core/avatar/write/native/native_avatar.h"
#include "core/face/layouts/layout.h"

namespace facewire::avatar {

// The layout's recipe. Without one, it has a move for each of ARKit's shapes, in their order.
// Either way, no move has a blendshape that VRChat writes.
Recipe nativeMovesOf(const Layout& layout, const NativeAvatar& avatar);

}  // namespace facewire::avatar
