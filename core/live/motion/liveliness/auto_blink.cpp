#include "core/live/motion/liveliness/auto_blink.h"

#include "core/face/shape_bounds.h"

namespace facewire {
namespace {

constexpr float kGivingWayPerLid = 3;  // So that it has no step as a blink starts or ends.

}  // namespace

AutoBlink::AutoBlink(const BlinkSettings& settings, std::uint64_t seed)
    : settings_(settings), blinker_(settings, seed) {}

void AutoBlink::configure(const BlinkSettings& settings) {
    settings_ = settings;
    blinker_.configure(settings);
}

BlinkState AutoBlink::apply(double now, bool speaking, bool wanted, Weights& face) {
    watchRealLids(now, face);
    const bool suppressed = !wanted || lids_.isShut();
    blinker_.advance(now, speaking, suppressed);

    const float lid = blinker_.lid();
    for (const std::size_t side : {shape::EyeBlinkLeft, shape::EyeBlinkRight}) {
        face[side] = std::max(face[side], lid);
    }
    giveWayToLids(face, std::min(1.F, kGivingWayPerLid * lid));
    return {lid, static_cast<float>(blinker_.speechWeight()), blinker_.rate(),
            suppressed ? std::nullopt : std::optional(blinker_.nextAt()),
            blinker_.count() + realBlinks_};
}

void AutoBlink::watchRealLids(double now, const Weights& face) {
    const bool wasShut = lids_.isShut();
    lids_.update(now, std::max(face[shape::EyeBlinkLeft], face[shape::EyeBlinkRight]),
                 settings_.realThreshold);
    const double blinkLength = settings_.close + settings_.hold + settings_.open;
    if (lids_.isShut() && !wasShut) {
        if (!blinker_.isBlinking()) {
            ++realBlinks_;
        }
        blinker_.noteRealBlink(now - settings_.close / 3);
    } else if (wasShut && !lids_.isShut() && now - blinker_.lastStart() > blinkLength) {
        // Eyes that were kept shut count as having just blinked.
        blinker_.noteRealBlink(now - blinkLength);
    }
}

}  // namespace facewire
