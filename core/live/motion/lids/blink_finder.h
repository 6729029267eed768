#pragma once

#include <optional>

#include "core/live/motion/lids/lid_history.h"

namespace facewire {

// Trackers report a natural blink as a half to two thirds shut. This knows most blinks by how they
// start: both lids drop at once, abruptly, and further than a look down or a squint would take
// them. A start that could also be a wink or a look is left alone until the lids turn back, which
// only a blink's do so soon. Each blink teaches it how deep and how even this person's are read.
class BlinkFinder {
public:
    enum class Phase {
        Open,
        Falling,  // It is not yet known why.
        Blink,    // Also eyes that were shut quickly and stay so.
        Wink
    };

    // After each frame that the history gets.
    void follow(const LidHistory& history);

    // After a gap in the frames. What was learnt stays, and so do shut eyes.
    void interrupt();

    Phase phase() const { return phase_; }

    // The lid that stays open while the other one winks: 0 is the left.
    std::optional<std::size_t> openLid() const { return openLid_; }

    // From just before the lids began to fall.
    const EyeMoment& start() const { return start_; }

    // How far the lids should be taken from where they are to shut, 0..1.
    float share() const { return share_; }

private:
    void watchOpen(const LidHistory& history);
    void watchFall(const LidHistory& history);
    void watchBlink(const EyeMoment& now);
    void watchWink(const EyeMoment& now);
    void enter(Phase phase, double now);

    bool startsABlink(const LidHistory& history) const;
    bool turnsBack(const EyeMoment& now) const;
    bool isEven(const LidFall& fall) const;
    bool isWink(const EyeMoment& now) const;
    bool isHeldShut(const EyeMoment& now) const;
    float depthOf(const EyeMoment& now) const;
    float wantedShare(const EyeMoment& now) const;
    void learn();

    Phase phase_ = Phase::Open;
    double since_ = 0;
    double time_ = 0;
    EyeMoment start_;
    EyeMoment deepest_;
    bool isConfirmed_ = false;
    float share_ = 0;
    std::optional<std::size_t> openLid_;

    float usualPeak_ = 0.7F;
    float usualLean_ = 0;
    float blinksLearnt_ = 0;
};

}  // namespace facewire
