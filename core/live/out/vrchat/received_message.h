#pragma once

#include <string_view>

#include "core/base/osc_message.h"

namespace facewire {

// Sent to the OSC listening port, it plays the motion named by its string argument, or by the rest
// of its address: /facewire/play/emote/wink.
inline constexpr std::string_view kPlayMotionAddress = "/facewire/play";

constexpr bool isUnder(std::string_view address, std::string_view start) {
    return address.starts_with(start) &&
           (address.size() == start.size() || address[start.size()] == '/');
}

}  // namespace facewire
