#pragma once

#include <array>
#include <cmath>

#include "core/face/lips.h"

namespace facewire {

// Learns the gap that a tracker reports for this person's shut lips. It is the narrowest one of the
// last few seconds, by a clock that runs only as fast as the lips are likely to meet.
class ShutLips {
public:
    ShutLips() { forgetGaps(); }

    // `seconds` have passed since the gap before. `pace` is 1 where the lips must meet within
    // seconds, as in talk, and 0 where they need not meet at all.
    void follow(double seconds, float gap, double pace);

    // The level stays until the next gaps have shown another.
    void forgetGaps();

    float level() const { return level_; }

    // What level() is on its way to.
    float aim() const;

private:
    std::array<float, 8> narrowest_{};  // Of each stretch of time, the newest first.
    double age_ = 0;                    // Of the newest.
    float gapBefore_ = 0;
    float level_ = kUsualShutGap;
};

}  // namespace facewire
