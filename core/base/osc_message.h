#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace facewire {

// An incoming message. The views last as long as the datagram.
struct ReceivedMessage {
    std::string_view address;
    std::optional<double> number;       // If the first argument is a finite number or a bool.
    std::string_view text;              // If it is a string.
    std::span<const double> numbers{};  // The first eight among all arguments, finite or not.
};

}  // namespace facewire
