#pragma once

#include "core/avatar/write/native/native_avatar.h"
#include "core/face/layouts/layout.h"

namespace facewire::avatar {

struct KeyPlan {
    NativeMapping mapping;
    // The names of the moves that get no key, since the avatar's own sets do their work.
    std::vector<std::string> leftToOwnSets;
};

// Gives each move a key, if it can one that means the same, and each expression three that a phone
// has no use for. It takes none that the avatar's own sets read. Failures are UserErrors.
KeyPlan planKeys(const Layout& layout, const NativeAvatar& avatar);

}  // namespace facewire::avatar
