#pragma once

#include <memory>
#include <optional>

#include "core/live/health/status/bridge_status.h"

namespace facewire {

// All that has been learnt of VRChat.
struct ScoutReport {
    SearchStatus search;
    AvatarInfo avatar;         // Without its values, which change all the time.
    bool isConfirmed = false;  // The client that we stay with says itself that it wears this one.
    std::shared_ptr<const Layout> layout;  // The one that the avatar names, if we have it.
    std::shared_ptr<const Layout> edited;  // The watched one, with its recipe as its file is now.
    std::optional<BridgeProblem> recipeProblem;
    bool operator==(const ScoutReport&) const = default;
};

}  // namespace facewire
