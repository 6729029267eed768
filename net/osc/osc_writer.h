#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/live/out/routes/route.h"

namespace facewire {

// VRChat's receive buffer, and a size that crosses any network unfragmented.
inline constexpr std::size_t kMaxLocalDatagram = 4096;
inline constexpr std::size_t kMaxRemoteDatagram = 1200;

// Packs the messages that changed into as few OSC bundles as fit.
class OscWriter {
public:
    using Sink = std::function<void(std::string_view datagram)>;

    // The next write() sends every message.
    void forget() { sent_.clear(); }
    void forgetAllButMenu(std::span<const Message> messages);

    void write(std::span<const Message> messages, std::size_t maxBytes, const Sink& sink);

private:
    std::vector<Message::Value> sent_;
};

// A lone message with one string.
std::string formatOscText(const std::string& address, const std::string& text);

}  // namespace facewire
