#pragma once

#include <cstdint>
#include <functional>

#include "core/base/files.h"

namespace facewire {

// What is fixed for a bridge's life.
struct BridgeOptions {
    std::uint64_t seed = 1;
    bool localOnly = false;
    bool hasSinks = true;  // False for a bridge that only records.
    bool startsPaused = false;
    Path configFolder{};  // For the layouts that avatars name. Empty: the stock ones only.
    Path vrchatHome{};    // The user's folder, for VRChat's logs and configs. Empty: none are read.
    // Gets the actions that the network asks for, on the bridge's thread, which it must not block.
    std::function<void(const std::string& action)> askFor{};

    // Seconds from 0 up, read on the bridge's thread. Empty: the time since the bridge started.
    std::function<double()> clock{};
};

}  // namespace facewire
