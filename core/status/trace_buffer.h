#pragma once

#include <algorithm>
#include <vector>

#include "core/status/bridge_status.h"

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
        int inputs = 0;
        for (std::uint64_t age = 1; age <= std::min(count_, kCapacity); ++age) {
            const TraceFrame& frame = frames_[(count_ - age) % kCapacity];
            if (now - frame.output.time >= 1) {
                break;
            }
            inputs += frame.input ? 1 : 0;
        }
        return inputs;
    }

private:
    static constexpr std::uint64_t kCapacity = 512;

    std::vector<TraceFrame> frames_{kCapacity};
    std::uint64_t count_ = 0;
};

}  // namespace facewire
