#pragma once

#include <functional>

#include "core/live/health/status/bridge_status.h"
#include "core/live/pipeline/feedback.h"
#include "core/live/pipeline/output.h"
#include "core/live/pipeline/setup.h"
#include "core/settings/actions/parameter_change.h"
#include "net/links/bridge_options.h"

namespace facewire {

// What the bridge gives a sink.
struct SinkHost {
    const BridgeOptions& options;
    std::function<double()> clock;
    // For the one receiver that talks back, VRChat. Each value replaces the one before.
    std::function<void(const Feedback&)> feedBack;
};

// Somewhere that the finished face goes. It lives on the bridge's thread, and must never block it.
class FaceSink {
public:
    virtual ~FaceSink() = default;

    // At the start, and after any setting has changed.
    virtual void configure(const Setup& setup) = 0;

    // A few times a second, for retries.
    virtual void maintain() {}

    virtual void send(const PipelineOutput& output) = 0;

    // One of the avatar's own. False unless the receiver has such parameters, and may have this.
    virtual bool setParameter(const ParameterChange& /*change*/) { return false; }

    // Nothing more comes for now, so the receiver should be left at rest.
    virtual void signOff() = 0;

    virtual void describe(BridgeStatus& /*status*/) const {}
};

}  // namespace facewire
