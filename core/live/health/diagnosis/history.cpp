#include "core/live/health/diagnosis/history.h"

namespace facewire {
namespace {

constexpr double kStopsRemembered = 90;

}  // namespace

bool isStreaming(const BridgeStatus& status) {
    return status.input == BridgeStatus::Input::Phone &&
           status.now - status.tracker.lastFrameAt.value_or(-HUGE_VAL) < kStoppedAfter;
}

void History::follow(const BridgeStatus& status) {
    const double now = status.now;
    if (isStreaming(status) && !streamingSince) {
        streamingSince = fullRateAt = now;
    } else if (!isStreaming(status) && streamingSince) {
        lastStreamLength = status.tracker.lastFrameAt.value_or(now) - *streamingSince;
        streamingSince.reset();
        if (status.input == BridgeStatus::Input::Phone) {
            recentStops.push_back(now);
        }
    }
    std::erase_if(recentStops, [&](double stop) { return now - stop > kStopsRemembered; });
    if (status.frameRate >= kLeastGoodRate) {
        fullRateAt = now;
    }
    if (status.tracker.fromOtherDevices > fromOtherDevices) {
        otherDeviceAt = now;
    }
    fromOtherDevices = status.tracker.fromOtherDevices;
    if (now - countedAt >= 1) {
        const std::uint64_t sent = status.vrchat.datagramsSent;
        sendRate = static_cast<double>(sent - countedDatagrams) / (now - countedAt);
        countedDatagrams = sent;
        countedAt = now;
    }
}

}  // namespace facewire
