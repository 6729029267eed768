#pragma once

#include <cmath>
#include <optional>

namespace facewire {

// Finds the syllables in the gap between the lips: a quick opening, and a closing after it.
class SyllableFinder {
public:
    // The widest gap of a syllable that has just ended. `closing` is the shape mouthClose.
    std::optional<float> follow(double now, float gap, float closing);

private:
    struct Moment {
        float gap = HUGE_VALF;
        float closing = 0;
    };

    Moment narrowest_;
    Moment widest_;
    std::optional<double> openedAt_;
};

}  // namespace facewire
