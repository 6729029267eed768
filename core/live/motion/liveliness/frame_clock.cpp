#include "core/live/motion/liveliness/frame_clock.h"

#include <algorithm>

namespace facewire {
namespace {

constexpr double kMemoryFrames = 120;
constexpr double kShortestPeriod = 1. / 240;
constexpr double kLongestPeriod = 0.22;
constexpr double kLongWaitPeriods = 2.5;
constexpr double kLongestBunchWait = 0.12;  // Past this, the catching up would show as a jump.
constexpr double kBunchMemory = 1;

}  // namespace

void FrameClock::tick(double now) {
    const double wait = now - last_;
    const bool isBunched = wait < period() / 3;
    const bool isLong = wait > kLongWaitPeriods * period();
    // A lone long wait was a dropout. Before a bunch or another long wait, it is the rhythm.
    if (lastWasLong_ && (isBunched || isLong)) {
        average(lastWait_);
    }
    if (!isLong) {
        average(wait);
    }

    if (isBunched && lastWait_ <= kLongestBunchWait && lastWait_ > period()) {
        bunchWait_ = std::max(lastWait_, std::lerp(bunchWait_, lastWait_, 0.1));
        bunchSeenAt_ = now;
    } else if (now - bunchSeenAt_ > kBunchMemory) {
        bunchWait_ = 0;
    }
    last_ = now;
    lastWait_ = wait;
    lastWasLong_ = isLong;
}

void FrameClock::average(double wait) {
    if (wait <= kLongestPeriod) {
        samples_ = std::min(samples_ + 1, kMemoryFrames);
        meanWait_ += (wait - meanWait_) / samples_;
    }
}

double FrameClock::period() const {
    return std::max(meanWait_, kShortestPeriod);
}

double FrameClock::usualWait() const {
    return std::max(period(), bunchWait_);
}

}  // namespace facewire
