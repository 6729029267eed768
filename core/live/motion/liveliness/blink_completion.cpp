#include "core/live/motion/liveliness/blink_completion.h"

#include <algorithm>

namespace facewire {
namespace {

using namespace shape;

constexpr double kOnsetSeconds = 0.06;  // It takes in four frames at 60 a second, or two at 30.
constexpr float kLeastRise = 0.21F;
constexpr float kLeastOwnRise = 0.18F;  // Beyond what the gaze or a squint explains.
constexpr float kLidPerLook = 0.3F;
constexpr float kLeastLid = 0.36F;
constexpr float kMostRunUp = 0.6F;  // A slow close has risen before, by more than this share.
constexpr float kLeastEvenness = 0.6F;
constexpr float kWinkGap = 0.3F;

// Lids that are down after this long were not blinking, unless they are down as far as kHeldShut.
constexpr double kBlinkSeconds = 0.18;
constexpr float kHeldShut = 0.62F;
constexpr float kBlinkIsOver = 0.35F;  // Of its depth.
constexpr double kClosingSeconds = 0.03;
constexpr double kLettingGoSeconds = 0.1;

}  // namespace

void BlinkCompletion::follow(double now, const Weights& face, bool linked) {
    const float either = std::max(face[EyeBlinkLeft], face[EyeBlinkRight]);
    const Moment moment{
        now,
        {linked ? either : face[EyeBlinkLeft], linked ? either : face[EyeBlinkRight]},
        (face[EyeLookDownLeft] + face[EyeLookDownRight]) / 2,
        (face[EyeSquintLeft] + face[EyeSquintRight]) / 2};
    const double seconds = std::min(now - before(now).time, 0.05);
    if (!isBlinking_ && startsABlink(moment)) {
        isBlinking_ = true;
        hasShut_ = false;
        startedAt_ = now;
        rest_ = before(now - kOnsetSeconds).lid();
        peak_ = moment.lid();
    }
    const float wanted = isBlinking_ ? wantedShare(moment) : 0;
    const double opening = isBlinking_ ? kClosingSeconds : kLettingGoSeconds;
    share_ = std::clamp(wanted, share_ - static_cast<float>(seconds / opening),
                        share_ + static_cast<float>(seconds / kClosingSeconds));
    hasShut_ = hasShut_ || share_ >= 1;
    past_[count_++ % past_.size()] = moment;
}

// The newest moment at or before that time, or else the oldest that is kept.
const BlinkCompletion::Moment& BlinkCompletion::before(double time) const {
    std::size_t age = 1;
    while (age < std::min(count_, past_.size()) &&
           past_[(count_ - age) % past_.size()].time > time) {
        ++age;
    }
    return past_[(count_ + past_.size() - age) % past_.size()];
}

bool BlinkCompletion::startsABlink(const Moment& now) const {
    const Moment& then = before(now.time - kOnsetSeconds);
    if (now.time - then.time > 3 * kOnsetSeconds) {
        return false;  // Across a gap, any movement looks abrupt.
    }
    const auto [least, most] =
        std::minmax({now.lids[0] - then.lids[0], now.lids[1] - then.lids[1]});
    const float rise = now.lid() - then.lid();
    const float explained =
        std::max({0.F, kLidPerLook * (now.lookDown - then.lookDown), now.squint - then.squint});
    const float runUp = then.lid() - before(then.time - kOnsetSeconds).lid();
    return rise >= kLeastRise && rise - explained >= kLeastOwnRise && now.lid() >= kLeastLid &&
           runUp <= kMostRunUp * rise && least >= kLeastEvenness * most &&
           std::abs(now.lids[0] - now.lids[1]) < kWinkGap;
}

float BlinkCompletion::wantedShare(const Moment& now) {
    peak_ = std::max(peak_, now.lid());
    const float depth = std::max(0.F, (now.lid() - rest_) / (peak_ - rest_));
    const bool lingers = now.time - startedAt_ > kBlinkSeconds && now.lid() < kHeldShut;
    const bool isWink = std::abs(now.lids[0] - now.lids[1]) > kWinkGap;
    if (isWink || (hasShut_ && (depth < kBlinkIsOver || lingers))) {
        isBlinking_ = false;
        return 0;
    }
    // Lids that are held shut tremble a little, and must not open for that.
    const float nearPeak = std::min(1.F, (depth - kBlinkIsOver) / (0.9F - kBlinkIsOver));
    return hasShut_ ? nearPeak * nearPeak : 1;
}

}  // namespace facewire
