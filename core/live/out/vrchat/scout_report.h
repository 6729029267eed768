#pragma once

#include <memory>

#include "core/face/layouts/layout.h"
#include "core/live/out/routes/avatar_info.h"
#include "core/live/out/vrchat/vrchat_status.h"

namespace facewire {

// All that has been learnt of VRChat.
struct ScoutReport {
    SearchStatus search;
    AvatarInfo avatar;         // Without its values, which change all the time.
    bool isConfirmed = false;  // The client that we stay with says itself that it wears this one.
    std::shared_ptr<const Layout> layout;  // The one that the avatar names, if we have it.

    bool operator==(const ScoutReport&) const = default;
};

}  // namespace facewire
