#include "core/live/motion/liveliness/blink_hold.h"

#include <algorithm>

namespace facewire {
namespace {

constexpr std::array<std::size_t, 2> kLids{shape::EyeBlinkLeft, shape::EyeBlinkRight};
constexpr double kRearmMargin = 0.08;

}  // namespace

Weights BlinkHold::apply(double now, const BlinkSettings& settings, Weights face) {
    const bool wasHolding = now < heldUntil_;
    for (std::size_t side = 0; side < kLids.size(); ++side) {
        Lid& lid = lids_[side];
        const float shut = face[kLids[side]];
        if (!wasHolding || shut > lid.peak) {
            lid.peak = shut;
        }
        if (lid.armed && shut >= settings.syncTrigger) {
            lid.armed = false;
            heldUntil_ = now + settings.syncHold;
        } else if (shut < settings.syncTrigger - kRearmMargin) {
            lid.armed = true;
        }
    }
    if (now < heldUntil_) {
        // Both lids are deepened alike: a blink stays even, and a wink stays a wink.
        const float deepest = std::max(lids_[0].peak, lids_[1].peak);
        const float gain = std::max(1.F, static_cast<float>(settings.syncDepth) / deepest);
        for (std::size_t side = 0; side < kLids.size(); ++side) {
            face[kLids[side]] = std::min(1.F, lids_[side].peak * gain);
        }
    }
    return face;
}

}  // namespace facewire
