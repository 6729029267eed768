#pragma once

#include <vector>

#include "core/live/health/status/bridge_status.h"
#include "core/live/in/takes/take.h"

namespace facewire {

// The last few seconds of the bridge's steps.
class TraceBuffer {
public:
    // It does not allocate.
    void add(const TraceFrame& frame);

    std::vector<TraceFrame> read(std::uint64_t& cursor) const;

    // The same steps, as the rows that came in. It leaves `now` to the caller.
    RecentInput readInput(std::uint64_t& cursor) const;

    // Fills in what the steps up to `status.now` show.
    void describe(BridgeStatus& status) const;

private:
    static constexpr std::uint64_t kCapacity = 512;

    const TraceFrame& ago(std::uint64_t steps) const {
        return frames_[(count_ - steps) % kCapacity];
    }

    std::vector<TraceFrame> frames_{kCapacity};
    std::uint64_t count_ = 0;
    InputStatus input_;
};

}  // namespace facewire
