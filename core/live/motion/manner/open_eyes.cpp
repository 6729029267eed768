#include "core/live/motion/manner/open_eyes.h"

#include "core/live/motion/manner/manner.h"

namespace facewire {

void OpenEyes::apply(double now, Weights& face) {
    using namespace shape;
    constexpr double kFadeSeconds = 0.15;
    constexpr double kSteadyingSeconds = 0.25;
    constexpr double kStartOfABlink = 0.1;

    const float share = fade_.follow(now, areKept(now), kFadeSeconds);
    const float moreOpen = std::min(face[EyeBlinkLeft], face[EyeBlinkRight]);
    lids_.update(now, moreOpen, kStartOfABlink);
    const auto followed =
        static_cast<float>(lids_.isShut() ? 0 : 1 - std::exp((time_ - now) / kSteadyingSeconds));
    time_ = now;
    for (const std::size_t index : {EyeSquintLeft, EyeSquintRight, EyeWideLeft, EyeWideRight}) {
        float& steady = betweenBlinks_[index];
        steady = share > 0 ? std::lerp(steady, face[index], followed) : face[index];
        face[index] = std::lerp(face[index], steady, share);
    }
    const float wink = winkShare(face);
    for (const std::size_t index : {EyeBlinkLeft, EyeBlinkRight}) {
        float& lid = face[index];
        lid = std::lerp(lid, lid > moreOpen ? wink * lid : 0, share);
    }
}

}  // namespace facewire
