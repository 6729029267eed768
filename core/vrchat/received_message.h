#pragma once

#include <optional>
#include <string_view>

namespace facewire {

// Sent to the OSC listening port, it plays the motion named by its string argument, or by the rest
// of its address: /facewire/play/emote/wink.
inline constexpr std::string_view kPlayMotionAddress = "/facewire/play";

constexpr bool isUnder(std::string_view address, std::string_view start) {
    return address.starts_with(start) &&
           (address.size() == start.size() || address[start.size()] == '/');
}

// An incoming message and its first argument. The views last as long as the datagram.
struct ReceivedMessage {
    std::string_view address;
    std::optional<double> number;  // Of an int, a finite float or a bool.
    std::string_view text;
};

}  // namespace facewire
