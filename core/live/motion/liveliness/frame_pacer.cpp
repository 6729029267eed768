#include "core/live/motion/liveliness/frame_pacer.h"

#include <algorithm>

namespace facewire {
namespace {

// These are in frames.
constexpr double kBunched = 1. / 3;  // A frame this soon after another came with it.
constexpr double kSoonestStep = 0.75;
constexpr double kLongestStep = 1.25;
constexpr double kNoBacklog = 0.3;
constexpr double kFewestLost = 2.5;
constexpr double kMemory = 120;

constexpr double kCatchUpSpeed = 1.08;  // Too little to see.
constexpr double kMostExtraChange = 0.02;
// The frames of a very quick tracker look like a bunch, but no wait comes before them.
constexpr double kShortestStall = 0.012;
constexpr double kLongestUsualStall = 0.22;
constexpr double kSpareDelay = 0.1;  // For the first seconds, while the period is uncertain.
constexpr double kLatenessLeak = 0.03;
constexpr double kShortestPacedPeriod = 1. / 240;
constexpr double kLongestPacedPeriod = 0.1;

float largestChange(const FaceFrame& from, const FaceFrame& to) {
    float largest = 0;
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        largest = std::max(largest, std::abs(to.face.weights[shape] - from.face.weights[shape]));
    }
    return largest;
}

FaceFrame between(const FaceFrame& from, const FaceFrame& to, float share) {
    if (!from.tracked || !to.tracked) {
        return from;
    }
    FaceFrame frame = from;
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        float& value = frame.face.channel(channel);
        value += share * std::remainder(to.face.channel(channel) - value, 360.F);
    }
    return frame;
}

}  // namespace

bool FramePacer::keeps(double now, const FaceFrame& frame) {
    const double wait = now - arrivedAt_;
    arrivedAt_ = now;
    // After a real dropout, what was held back is too old to show.
    const bool isBunched = wait < kBunched * period_;
    if (isBunched) {
        bunchSeconds_ += period_;
    } else {
        bunchSeconds_ = 0;
    }
    isPassingOldFrames_ = std::max(wait, bunchSeconds_) > kLongestDelay + period_ ||
                          (isPassingOldFrames_ && isBunched);
    if (isPassingOldFrames_) {
        clear();
    } else {
        learnPeriod(wait);
        longestWait_.add(now, wait);
    }
    const bool hasNoStalls = longestWait_.greatest(now) < kShortestStall;
    if (hasNoStalls) {
        clear();
    }
    if (isPassingOldFrames_ || hasNoStalls ||
        (count_ == 0 && now - playedAt_ >= kBunched * period_)) {
        frames_[first_] = frame;
        playedAt_ = now;
        leastBacklogNegated_.add(now, 0);
        return false;
    }
    while (count_ + 1 == kCapacity || backlog() * period_ > kLongestDelay + kSpareDelay) {
        dropOldest();
    }
    frames_[(first_ + ++count_) % kCapacity] = frame;
    return true;
}

std::optional<FaceFrame> FramePacer::take(double now) {
    const double elapsed = (now - playedAt_) / period_;
    if (count_ == 0 || elapsed < kSoonestStep) {
        return std::nullopt;
    }
    const bool hasSlack = -leastBacklogNegated_.greatest(now) > kNoBacklog ||
                          backlog() * period_ > kLongestUsualStall;
    double step = std::min(elapsed * (hasSlack ? kCatchUpSpeed : 1), kLongestStep);
    if (backlog() - step <= kNoBacklog) {
        step = backlog();
    }
    // Catching up waits for a calm moment, or it would make a quick movement quicker still.
    float quickest = 0;
    for (std::size_t index = 0; index < std::min<std::size_t>(count_, 2); ++index) {
        quickest = std::max(quickest, largestChange(frameAt(index), frameAt(index + 1)));
    }
    if ((step - 1) * quickest > kMostExtraChange) {
        step = 1 + kMostExtraChange / quickest;
    }
    if (step >= backlog()) {
        position_ = static_cast<double>(count_);
    } else {
        position_ += step;
    }
    for (; position_ >= 1; --position_) {
        dropOldest();
    }
    playedAt_ = now;
    mostBacklog_.add(now, backlog());
    leastBacklogNegated_.add(now, -backlog());
    return count_ == 0 ? frameAt(0)
                       : between(frameAt(0), frameAt(1), static_cast<float>(position_));
}

std::optional<double> FramePacer::nextDue() const {
    return count_ == 0 ? std::nullopt : std::optional(playedAt_ + period_);
}

void FramePacer::clear() {
    count_ = 0;
    position_ = 0;
}

// A stall's lateness is paid back by the bunch after it, so little of it leaks into the period.
// FrameClock's plain mean would not do: it rises with each stall, just when the backlog is played.
void FramePacer::learnPeriod(double wait) {
    // What is still owed when frames come evenly again was lost, and is no part of the rhythm.
    if (std::abs(wait - period_) < period_ / 4 && lateness_ > kFewestLost * period_) {
        lateness_ = 0;
    }
    lateness_ += wait - period_;
    const double leaked = kLatenessLeak * lateness_;
    lateness_ -= leaked;
    framesLearnt_ = std::min(framesLearnt_ + 0.5, kMemory);
    period_ =
        std::clamp(period_ + leaked / framesLearnt_, kShortestPacedPeriod, kLongestPacedPeriod);
}

void FramePacer::dropOldest() {
    first_ = (first_ + 1) % kCapacity;
    --count_;
}

void FramePacer::Recent::add(double now, double value) {
    if (now - since_ >= seconds_) {
        greatest_ = {now - since_ < 2 * seconds_ ? greatest_[1] : 0, value};
        since_ = now;
    }
    greatest_[1] = std::max(greatest_[1], value);
}

double FramePacer::Recent::greatest(double now) const {
    return now - since_ < 2 * seconds_ ? std::max(greatest_[0], greatest_[1]) : 0;
}

}  // namespace facewire
