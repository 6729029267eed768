#pragma once

#include <functional>
#include <optional>
#include <string_view>

namespace facewire {

// An incoming message and its first argument. The views last as long as the datagram.
struct ReceivedMessage {
    std::string_view address;
    std::optional<double> number;  // Of an int, a finite float or a bool.
    std::string_view text;
};

// Hands over each message of a datagram. False if it is damaged.
bool readOsc(std::string_view datagram, const std::function<void(const ReceivedMessage&)>& sink);

}  // namespace facewire
