#pragma once

#include <optional>

#include "core/live/in/takes/take.h"

namespace facewire {

// Records the user's face from a bridge's input, for whatever learns from it: calibrating,
// recentring, fitting and recording a motion. It keeps time by the bridge's clock.
class FaceCapture {
public:
    // The countdown starts at the first add(). Without one, it waits until a face is seen.
    FaceCapture(double seconds, std::optional<double> countdown)
        : seconds_(seconds), countdown_(countdown) {}

    // The demo is nobody's face, so it is a UserError, however late it starts.
    void add(const RecentInput& input);

    // Negative during the countdown.
    double elapsed() const { return now_ - startsAt_.value_or(now_); }
    bool isDone() const { return elapsed() > seconds_; }
    const Take& take() const { return take_; }

private:
    std::optional<double> startFor(const RecentInput& input) const;

    double seconds_;
    std::optional<double> countdown_;
    std::optional<double> startsAt_;
    double now_ = 0;
    Take take_;
};

}  // namespace facewire
