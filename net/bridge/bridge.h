#pragma once

#include <memory>

#include "net/bridge/bridge_control.h"
#include "net/links/bridge_options.h"

namespace facewire {

// The bridge on a thread of its own, from construction until it is destroyed, when it leaves the
// avatar neutral. Calls are queued to that thread: a caller may wait for it, never the reverse.
// It needs a QCoreApplication, and is for use from one thread.
class Bridge : public BridgeControl {
public:
    Bridge(const Setup& setup, const BridgeOptions& options);
    ~Bridge() override;

    void configure(const Setup& setup) override;
    void play(RowSource source) override;
    void setPaused(bool paused) override;
    void setPretendLost(bool lost) override;
    void setTestPattern(bool running) override;
    void playMotion(const std::string& bareName) override;
    BridgeStatus status() const override;
    std::vector<TraceFrame> readTrace(std::uint64_t& cursor) const override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace facewire
