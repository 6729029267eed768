#pragma once

#include <string>
#include <vector>

#include "core/status/bridge_status.h"

namespace facewire {

// The bridge's state in one line.
std::string formatStatus(const BridgeStatus& status);

// Logs what changed from one status to the next. It counts rather than repeats, so that nothing on
// the network can flood the log.
class StatusLog {
public:
    void update(const BridgeStatus& status);

private:
    // Lets a kind of line through at growing intervals.
    class Throttle {
    public:
        bool allows(double now);

    private:
        double nextAt_ = 0;
        double interval_ = 2;
    };

    BridgeStatus logged_;
    std::string input_;
    std::string vrchat_;
    std::string avatar_;
    std::string hints_;
    Throttle inputThrottle_;
    Throttle damageThrottle_;
    Throttle intruderThrottle_;
    Throttle vrchatThrottle_;
    Throttle avatarThrottle_;
    Throttle hintThrottle_;
};

}  // namespace facewire
