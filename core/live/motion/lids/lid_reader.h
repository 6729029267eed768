#pragma once

#include "core/live/motion/lids/blink_finder.h"

namespace facewire {

// Reads what the eyes do from what a tracker says of them. Blinks shut fully, glare hardly shows,
// the other eye of a wink stays open, and the gaze does not dip with the lids.
class LidReader {
public:
    // For each frame, as the tracker sent it. With `linked`, either eye speaks for both. Gives the
    // frame as it is to be calibrated and smoothed.
    Face read(double now, Face raw, bool linked);

    // Shuts the lids of the smoothed face in a blink, as far as `shutLids`.
    void complete(Weights& face, const std::array<float, 2>& shutLids) const;

private:
    void holdBackSpikes(Weights& face, double seconds) const;
    void openOtherEye(Weights& face, double seconds);
    void steadyGaze(Face& face, double seconds);

    LidHistory history_;
    BlinkFinder finder_;
    std::array<float, 2> lidsBefore_{};
    std::array<float, 2> opened_{};  // How far each lid is kept at its rest for a wink, 0..1.
    std::array<float, 2> restingLids_{};
    Face beforeBlink_;
    Face calm_;  // The last frame in which the lids did not fall.
    float gazeHeld_ = 0;
    float blinking_ = 0;  // 1 all through a blink. It fades after it.
};

}  // namespace facewire
