#pragma once

#include <string>
#include <vector>

#include "core/pipeline/row_source.h"
#include "core/pipeline/setup.h"
#include "core/status/bridge_status.h"

namespace facewire {

// The running bridge, as the window and the commands see it. No call can delay a frame.
class BridgeControl {
public:
    virtual ~BridgeControl() = default;

    // Takes effect at once. Sockets are opened anew only if their settings changed.
    virtual void configure(const Setup& setup) = 0;

    // Plays rows in place of the phone; an empty source returns to the phone.
    virtual void play(RowSource source) = 0;

    // Leaves the avatar neutral and inactive, and sends nothing more until resumed.
    virtual void setPaused(bool paused) = 0;
    virtual void setPretendLost(bool lost) = 0;
    virtual void setTestPattern(bool running) = 0;
    virtual void playMotion(const std::string& bareName) = 0;

    virtual BridgeStatus status() const = 0;

    // The frames after `cursor`, which is moved past them; start with 0. The bridge keeps only the
    // last few seconds.
    virtual std::vector<TraceFrame> readTrace(std::uint64_t& cursor) const = 0;
};

}  // namespace facewire
