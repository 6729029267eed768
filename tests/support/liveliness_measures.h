#pragma once

#include "tests/support/rendering.h"

// The figures of docs/reference/figures.md, measured on the sample takes. The benchmark prints
// them, and the tests hold them to their targets.
namespace facewire::test {

struct SmoothingFigures {
    double jitterLeft;  // RMS second difference on the neutral take, as a share of the raw one.
    double headJitterLeft;
    double speechDelay;     // Frames, of the jaw in real talk.
    double blinkDepthKept;  // The worst blink's.
};
SmoothingFigures measureSmoothing(const std::vector<std::string>& settings);

struct GapFigures {
    int gaps = 0;
    double worstExtraStep = 0;  // In one frame, beyond the real face's. Blinks apart.
    double worstExtraTurn = 0;  // The same for head and gaze, in degrees.
    double meanKick = 0;        // Each gap's largest extra change of speed in one frame.
    double error = 0;  // RMS from the real face, from the cut until 0.5 s after the return.
};
// Cuts gaps of these lengths into all takes, marked as lost and unmarked in turn.
GapFigures measureGaps(const std::vector<double>& lengths,
                       const std::vector<std::string>& settings);

struct BlinkFigures {
    int blinks = 0;           // That close past 0.7, over several phases of the sync.
    double seen = 0;          // The share that another player sees past 0.6.
    double extraSeconds = 0;  // How much longer they stay past 0.6, on average.
};
BlinkFigures measureSyncedBlinks(double syncRate, const std::vector<std::string>& settings);

}  // namespace facewire::test
