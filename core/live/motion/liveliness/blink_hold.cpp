#include "core/live/motion/liveliness/blink_hold.h"

#include <algorithm>

#include "core/face/shape_bounds.h"

namespace facewire {
namespace {

constexpr std::array<std::size_t, 2> kLids{shape::EyeBlinkLeft, shape::EyeBlinkRight};
constexpr double kRearmMargin = 0.08;

// Lids that a look down or a squint has lowered stay there, and must not be deepened into a blink.
bool isOnlyLowered(const Weights& face, std::size_t side, double depthOfABlink) {
    constexpr float kLeastCause = 0.9F;
    const float lid = face[kLids[side]];
    return lid < depthOfABlink && std::max(face[shape::EyeLookDownLeft + side],
                                           face[shape::EyeSquintLeft + side]) >= kLeastCause * lid;
}

}  // namespace

Weights BlinkHold::apply(double now, const BlinkSettings& settings, Weights face) {
    const bool wasHolding = now < heldUntil_;
    for (std::size_t side = 0; side < kLids.size(); ++side) {
        Lid& lid = lids_[side];
        const float shut = face[kLids[side]];
        if (!wasHolding || shut > lid.peak) {
            lid.peak = shut;
        }
        if (lid.armed && shut >= settings.syncTrigger &&
            !isOnlyLowered(face, side, settings.syncDepth)) {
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
        giveWayToLids(face);
    }
    return face;
}

}  // namespace facewire
