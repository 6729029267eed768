#pragma once

#include "core/avatar/write/description.h"
#include "core/avatar/write/native/native_avatar.h"
#include "core/face/layouts/layout.h"

namespace facewire::avatar {

// The sets that the animator turns up and down. The first two start at 0, and the others at 1.
inline constexpr const char* kFaceSet = "Facewire Face";
inline constexpr const char* kOpeningSet = "Facewire Opening";   // What the voice may take.
inline constexpr const char* kOwnLidsSet = "Facewire Own Lids";  // The blink without tracking.
inline constexpr const char* kVisemeSet = "Facewire Visemes";

// Each move and expression becomes a blendshape of its own. So VRChat writes none that the avatar's
// animator has, and adds what it would otherwise take the largest of. A face that is over VRChat's
// limits is a UserError.
NativeFace describeNativeFace(const Layout& layout, const NativeMapping& mapping,
                              const NativeAvatar& avatar);

}  // namespace facewire::avatar
