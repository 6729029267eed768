#pragma once

#include <cmath>
#include <deque>

#include "core/live/health/status/bridge_status.h"

namespace facewire {

// These thresholds are the only ones: whatever judges a link uses them. Times are seconds.
inline constexpr double kStoppedAfter = 2;
inline constexpr double kLeastGoodRate = 40;  // A phone that is hot falls from 60 to 30.

// Of the phone. A playback does not count.
bool isStreaming(const BridgeStatus& status);

// What one status cannot show. Times are on the bridge's clock.
struct History {
    std::optional<double> streamingSince;
    double lastStreamLength = 0;
    std::deque<double> recentStops;
    double fullRateAt = -HUGE_VAL;
    double otherDeviceAt = -HUGE_VAL;
    std::uint64_t fromOtherDevices = 0;
    double sendRate = 0;  // OSC datagrams a second.
    double countedAt = 0;
    std::uint64_t countedDatagrams = 0;

    // Call it a few times a second.
    void follow(const BridgeStatus& status);
};

}  // namespace facewire
