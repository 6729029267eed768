#include "core/live/motion/liveliness/blink_events.h"

#include <algorithm>
#include <cmath>

namespace facewire {
namespace {

constexpr float kOnset = 0.12F;
constexpr double kFloorSeconds = 0.06;
constexpr float kShut = 0.8F;
constexpr float kReopened = 0.6F;
constexpr float kLeastWinkGap = 0.35F;
constexpr float kNearRest = 0.15F;
constexpr double kLongestClosing = 0.15;
constexpr double kLongestShut = 0.24;
constexpr double kLongestOpening = 0.3;
// Two changes within one sync would undo each other.
constexpr double kToggleGap = 0.26;

}  // namespace

BlinkSignal BlinkEvents::apply(double now, const BlinkSettings& settings, Weights& face) {
    const auto [least, most] = std::minmax({face[shape::EyeBlinkLeft], face[shape::EyeBlinkRight]});
    const auto rise = static_cast<float>(1 - std::exp((time_ - now) / kFloorSeconds));
    time_ = now;
    floor_ = std::min(least, std::lerp(floor_, least, std::max(0.F, rise)));
    follow(now, least, most);
    if (blinkWaits_ && now - toggledAt_ >= kToggleGap) {
        blinkWaits_ = false;
        toggle_ = !toggle_;
        toggledAt_ = now;
    }
    face = hold_.apply(now, settings, face);
    return {toggle_, phase_ != Phase::Open && phase_ != Phase::Down};
}

void BlinkEvents::follow(double now, float least, float most) {
    const double age = now - since_;
    const bool drops =
        least - floor_ > kOnset && floor_ < kReopened && most - least < kLeastWinkGap;
    switch (phase_) {
        case Phase::Open:
        case Phase::Opening:
            if (drops) {
                rest_ = floor_;
                enter(least >= kShut ? Phase::Shut : Phase::Closing, now);
            } else if (!hold_.isHolding(now) &&
                       (most < rest_ + kNearRest || age > kLongestOpening)) {
                phase_ = Phase::Open;
            }
            break;
        case Phase::Closing:
            if (least >= kShut) {
                enter(Phase::Shut, now);
            } else if (age > kLongestClosing || least < floor_ + kOnset / 2) {
                enter(Phase::Down, now);  // It was a wink, a half blink or a slow close.
            }
            break;
        case Phase::Shut:
            if (most < std::max(kReopened, rest_ + kNearRest)) {
                blinkWaits_ = true;
                enter(Phase::Opening, now);
            } else if (age > kLongestShut) {
                enter(Phase::Down, now);
            }
            break;
        case Phase::Down:
            if (!drops) {
                phase_ = Phase::Open;
            }
            break;
    }
}

void BlinkEvents::enter(Phase phase, double now) {
    phase_ = phase;
    since_ = now;
    if (phase == Phase::Down) {
        hold_.rearm();  // The decoder has seen none of it yet.
    }
}

}  // namespace facewire
