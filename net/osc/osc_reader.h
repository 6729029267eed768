#pragma once

#include <functional>
#include <string_view>

#include "core/live/out/vrchat/received_message.h"

namespace facewire {

// Hands over each message of a datagram. False if it is damaged.
bool readOsc(std::string_view datagram, const std::function<void(const ReceivedMessage&)>& sink);

}  // namespace facewire
