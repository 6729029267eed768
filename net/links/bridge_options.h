#pragma once

#include <cstdint>
#include <string_view>

#include "core/base/files.h"

namespace facewire {

// Sent to the OSC listening port, it plays the motion named by its string argument, or by the rest
// of its address: /facewire/play/emote/wink.
inline constexpr std::string_view kPlayMotionAddress = "/facewire/play";

// What is fixed for a bridge's life.
struct BridgeOptions {
    std::uint64_t seed = 1;
    bool localOnly = false;
    bool talksToVrchat = true;  // False for a bridge that only records.
    bool startsPaused = false;
    Path configFolder{};  // For the layouts that avatars name. Empty: the stock ones only.
    Path vrchatHome{};    // The user's folder, for VRChat's logs and configs. Empty: none are read.
};

}  // namespace facewire
