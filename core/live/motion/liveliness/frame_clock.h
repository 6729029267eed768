#pragma once

#include <cmath>

namespace facewire {

// Learns a stream's rhythm. A phone makes frames evenly, but Wi-Fi delivers them late or in
// bunches, so the time between two arrivals says little about the time between the frames.
class FrameClock {
public:
    void tick(double now);

    double lastTick() const { return last_; }

    // The mean time between frames.
    double period() const;

    // The longest wait that is normal for this stream.
    double usualWait() const;

private:
    void average(double wait);

    double last_ = -HUGE_VAL;
    double lastWait_ = HUGE_VAL;
    bool lastWasLong_ = false;
    double meanWait_ = 1. / 60;
    double samples_ = 2;
    double bunchWait_ = 0;
    double bunchSeenAt_ = 0;
};

}  // namespace facewire
