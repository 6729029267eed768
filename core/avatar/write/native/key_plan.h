#pragma once

#include "core/avatar/write/native/native_avatar.h"
#include "core/face/layouts/layout.h"

namespace facewire::avatar {

// Gives each move a key, if it can one that means the same, and each expression three that a phone
// has no use for. It takes none that the avatar's own sets read. Failures are UserErrors.
NativeMapping planKeys(const Layout& layout, const NativeAvatar& avatar);

// The names of the moves that get no key, since the avatar's own sets do their work.
std::vector<std::string> leftToOwnSets(const Layout& layout, const NativeAvatar& avatar);

}  // namespace facewire::avatar
