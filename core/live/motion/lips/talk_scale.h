#pragma once

#include "core/live/motion/lips/shut_lips.h"
#include "core/live/motion/lips/syllable_finder.h"

namespace facewire {

// Learns a person's shut lips and the size of their talk, and scales their lips to the usual
// talker's. It reads the tracker's own values, so a calibration changes nothing about it.
class TalkScale {
public:
    // The gap that the usual talker would have in this frame, 0..1.
    float follow(double now, const Weights& tracked);

private:
    void learnSyllable(double now, float widestGap, bool smiles);
    double paceOfShutLips(double now, float gap, bool smiles) const;

    SyllableFinder syllables_;
    ShutLips shut_;
    float size_ = kUsualSyllable;  // What a typical syllable adds to the gap of shut lips.
    float syllablesLearnt_ = 1;    // The usual size counts as one.
    double syllableAt_ = -HUGE_VAL;
    double time_ = -HUGE_VAL;
};

}  // namespace facewire
