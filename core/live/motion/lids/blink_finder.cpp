#include "core/live/motion/lids/blink_finder.h"

#include <algorithm>

namespace facewire {
namespace {

// The start of a blink.
constexpr float kNoticedFall = 0.1F;
constexpr float kLeastFall = 0.21F;
constexpr float kLeastOwnFall = 0.19F;
constexpr float kMostLookPerLid = 1.15F;
// No recorded blink has more of a look down than this, beyond the part that comes with a squint.
constexpr float kMostBareLookPerLid = 0.68F;
constexpr float kLeastLid = 0.33F;
constexpr float kMostRunUp = 0.4F;  // A slow close has fallen before, by more than this share.

// Leans, as logarithms: one lid falls 78% or 45% as far as the other.
constexpr float kEvenLean = 0.25F;
constexpr float kMostLeanOfABlink = 0.8F;
constexpr float kLeanSpread = 1.4F;  // Blinks that are read unevenly also differ more.

// A blink that is known only as it ends.
constexpr double kLongestFall = 0.2;
constexpr float kLeastLateFall = 0.24F;
constexpr float kTurnedBack = 0.8F;  // Of its depth.
// Where blinks are read less deep than this, smaller ones count too.
constexpr float kPeakOfAFullReading = 0.6F;
constexpr float kLeastSize = 0.75F;

constexpr double kQuickestWink = 0.14;
constexpr float kLeastWinkLid = 0.55F;
constexpr float kLeastWinkFall = 0.3F;
constexpr float kLeastWinkGap = 0.15F;
constexpr float kSureWinkGap = 0.36F;

// Lids that are down after this long were not blinking, unless they are as deep as a blink.
constexpr double kBlinkSeconds = 0.18;
constexpr float kNearPeak = 0.9F;
constexpr float kSurelyHeldShut = 0.72F;
constexpr float kBlinkIsOver = 0.35F;  // Of its depth.

constexpr double kLeastShutSeconds = 0.03;
constexpr double kOpeningSeconds = 0.03;
constexpr double kLettingGoSeconds = 0.08;
constexpr float kBlinksRemembered = 4;

bool fellByThemselves(const LidFall& fall) {
    return fall.own() >= kLeastOwnFall && fall.lookDown <= kMostLookPerLid * fall.mean() &&
           fall.lookDown - fall.squint <= kMostBareLookPerLid * fall.mean();
}

bool bothAreConfirmed(const LidHistory& history) {
    return history.confirms(0) && history.confirms(1);
}

}  // namespace

void BlinkFinder::follow(const LidHistory& history) {
    const EyeMoment& now = history.newest();
    if (phase_ == Phase::Open) {
        watchOpen(history);
    }
    if (now.lid() > deepest_.lid()) {
        deepest_ = now;
    }
    if (phase_ == Phase::Falling) {
        watchFall(history);
    } else if (phase_ == Phase::Blink) {
        watchBlink(now);
    } else if (phase_ == Phase::Wink) {
        watchWink(now);
    }
    const double opening = phase_ == Phase::Blink ? kOpeningSeconds : kLettingGoSeconds;
    share_ = std::max(wantedShare(now), share_ - static_cast<float>((now.time - time_) / opening));
    time_ = now.time;
    openLid_.reset();
    if ((phase_ == Phase::Falling || phase_ == Phase::Wink) && isWink(now)) {
        openLid_ = now.lids[0] < now.lids[1] ? 0 : 1;
    }
}

void BlinkFinder::interrupt() {
    if (phase_ == Phase::Falling) {
        phase_ = Phase::Open;
    }
}

void BlinkFinder::watchOpen(const LidHistory& history) {
    const EyeMoment& now = history.newest();
    const EyeMoment then = history.at(now.time - kOnsetSeconds);
    if (std::ranges::max(LidFall(then, now).lids) >= kNoticedFall) {
        start_ = then;
        deepest_ = now;
        isConfirmed_ = false;
        enter(Phase::Falling, now.time);
    }
}

void BlinkFinder::watchFall(const LidHistory& history) {
    const EyeMoment& now = history.newest();
    isConfirmed_ = isConfirmed_ || (depthOf(now) > kBlinkIsOver && bothAreConfirmed(history));
    if (startsABlink(history) || turnsBack(now)) {
        enter(Phase::Blink, now.time);
    } else if (now.time - since_ > kLongestFall || depthOf(now) < kBlinkIsOver) {
        enter(isWink(now) ? Phase::Wink : Phase::Open, now.time);
    }
}

void BlinkFinder::watchBlink(const EyeMoment& now) {
    const double age = now.time - since_;
    const bool lingers = age > kBlinkSeconds;
    if (age < kLeastShutSeconds) {
        return;
    }
    if (std::abs(now.lids[0] - now.lids[1]) > kSureWinkGap) {
        enter(Phase::Wink, now.time);
    } else if (depthOf(now) < kBlinkIsOver) {
        learn();
        enter(Phase::Open, now.time);
    } else if (lingers && !isHeldShut(now)) {
        enter(Phase::Open, now.time);
    }
}

void BlinkFinder::watchWink(const EyeMoment& now) {
    if (!isWink(now)) {
        enter(Phase::Open, now.time);
    }
}

void BlinkFinder::enter(Phase phase, double now) {
    phase_ = phase;
    since_ = now;
}

bool BlinkFinder::startsABlink(const LidHistory& history) const {
    const EyeMoment& now = history.newest();
    const EyeMoment then = history.at(now.time - kOnsetSeconds);
    const LidFall fall(then, now);
    const LidFall runUp(history.at(then.time - kOnsetSeconds), then);
    return fall.mean() >= kLeastFall && fellByThemselves(fall) && now.lid() >= kLeastLid &&
           runUp.mean() <= kMostRunUp * fall.mean() && isEven(fall) && bothAreConfirmed(history);
}

bool BlinkFinder::turnsBack(const EyeMoment& now) const {
    const LidFall fall(start_, deepest_);
    const float size = std::clamp(usualPeak_ / kPeakOfAFullReading, kLeastSize, 1.F);
    const bool isDeep = fall.mean() >= size * kLeastLateFall &&
                        deepest_.lid() >= size * kLeastLid && fall.squint < fall.mean();
    // A tracker that reads a blink unevenly also reads it as a look down.
    const bool isNoWink =
        isEven(fall) || (std::abs(fall.lean()) < kMostLeanOfABlink &&
                         (fall.lookDown >= kNoticedFall || now.time - since_ < kQuickestWink));
    return isConfirmed_ && depthOf(now) < kTurnedBack && isDeep && isNoWink;
}

bool BlinkFinder::isEven(const LidFall& fall) const {
    const float usual = kLeanSpread * usualLean_;
    return fall.lean() > std::min(0.F, usual) - kEvenLean &&
           fall.lean() < std::max(0.F, usual) + kEvenLean;
}

bool BlinkFinder::isWink(const EyeMoment& now) const {
    const auto [least, most] = std::ranges::minmax(now.lids);
    const LidFall fall(start_, now);
    return most >= kLeastWinkLid && most - least >= kLeastWinkGap && !isEven(fall) &&
           std::ranges::max(fall.lids) - fall.lookDown >= kLeastWinkFall;
}

bool BlinkFinder::isHeldShut(const EyeMoment& now) const {
    return now.lid() >= kSurelyHeldShut ||
           (now.lid() >= kNearPeak * usualPeak_ && fellByThemselves({start_, now}));
}

float BlinkFinder::depthOf(const EyeMoment& now) const {
    return (now.lid() - start_.lid()) / std::max(0.01F, deepest_.lid() - start_.lid());
}

float BlinkFinder::wantedShare(const EyeMoment& now) const {
    if (phase_ != Phase::Blink) {
        return 0;
    }
    if (now.time - since_ < kLeastShutSeconds) {
        return 1;
    }
    // Lids that are held shut tremble a little, and must not open for that.
    const float nearPeak =
        std::clamp((depthOf(now) - kBlinkIsOver) / (kNearPeak - kBlinkIsOver), 0.F, 1.F);
    return nearPeak * nearPeak;
}

void BlinkFinder::learn() {
    blinksLearnt_ = std::min(blinksLearnt_ + 1, kBlinksRemembered);
    usualPeak_ = std::lerp(usualPeak_, deepest_.lid(), 1 / blinksLearnt_);
    usualLean_ = std::lerp(usualLean_, LidFall(start_, deepest_).lean(), 1 / blinksLearnt_);
}

}  // namespace facewire
