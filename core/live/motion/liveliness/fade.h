#pragma once

#include <algorithm>

#include "core/live/motion/liveliness/easing.h"

namespace facewire {

// Goes smoothly between off and on, and can turn round on the way.
class Fade {
public:
    // `seconds` is the time of a whole fade in that direction.
    float follow(double now, bool isOn, double seconds) {
        const double step = (now - time_) / seconds;
        time_ = now;
        share_ = std::clamp(share_ + (isOn ? step : -step), 0., 1.);
        return level();
    }

    void restart(double now) { time_ = now; }
    float level() const { return smoothstep(share_); }

private:
    double share_ = 0;
    double time_ = 0;
};

}  // namespace facewire
