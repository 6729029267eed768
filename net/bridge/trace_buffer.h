#pragma once

#include <algorithm>
#include <vector>

#include "net/bridge/bridge_status.h"

namespace facewire {

// The last few seconds of the bridge's steps.
class TraceBuffer {
public:
    void add(const TraceFrame& frame) { frames_[count_++ % kCapacity] = frame; }

    std::vector<TraceFrame> read(std::uint64_t& cursor) const {
        cursor = std::clamp(cursor, count_ - std::min(count_, kCapacity), count_);
        std::vector<TraceFrame> frames;
        frames.reserve(count_ - cursor);
        for (; cursor < count_; ++cursor) {
            frames.push_back(frames_[cursor % kCapacity]);
        }
        return frames;
    }

    // Input frames in the second before `now`.
    double inputRate(double now) const {
        return static_cast<double>(std::count_if(
            frames_.begin(), frames_.end(),
            [&](const TraceFrame& frame) { return frame.input && now - frame.output.time < 1; }));
    }

private:
    static constexpr std::uint64_t kCapacity = 512;

    std::vector<TraceFrame> frames_{kCapacity};
    std::uint64_t count_ = 0;
};

}  // namespace facewire
