#pragma once

#include <functional>

#include "core/live/health/status/bridge_status.h"
#include "net/links/bridge_options.h"

namespace facewire {

// What the bridge gives a source.
struct SourceHost {
    const BridgeOptions& options;
    std::function<double()> clock;
    std::function<void(double now, const FaceFrame&)> deliver;
    // Says that all that was waiting has been delivered, so the newest frame is sent now.
    std::function<void()> flush;

    // From a second tracker, which gives the mouth and whatever the first lacks.
    std::function<void(double now, const FaceFrame&)> deliverSecond;
};

// Somewhere that faces come from. It lives on the bridge's thread, and must never block it. It may
// keep any state, and use any of Qt's sockets.
class FrameSource {
public:
    virtual ~FrameSource() = default;

    // At the start, and after any setting has changed.
    virtual void configure(const Settings& settings) = 0;

    // A few times a second, for retries.
    virtual void maintain(double /*now*/) {}

    // Adds its ports and problems, and names its sender. The source in use is asked last.
    virtual void describe(BridgeStatus& status) const = 0;
};

}  // namespace facewire
