#pragma once

#include "core/face/shapes.h"
#include "core/live/motion/liveliness/fade.h"
#include "core/live/motion/liveliness/lid_watch.h"

namespace facewire {

// Keeps blinks out of a photo. A wink still shows. It ends by itself, so that nobody forgets it and
// stares for the rest of the show.
class OpenEyes {
public:
    static constexpr double kSeconds = 30;

    void keep(double now, bool isWanted) { until_ = isWanted ? now + kSeconds : -HUGE_VAL; }
    bool areKept(double now) const { return now < until_; }

    void apply(double now, Weights& face);

private:
    double until_ = -HUGE_VAL;
    double time_ = 0;
    Fade fade_;
    LidWatch lids_;
    Weights betweenBlinks_{};  // Of the shapes that a blink disturbs.
};

}  // namespace facewire
