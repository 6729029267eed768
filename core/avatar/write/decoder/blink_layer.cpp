#include "core/avatar/write/decoder/blink_layer.h"

#include "core/face/layouts/decoder_motion.h"
#include "core/face/layouts/parameters.h"

namespace facewire::avatar {
namespace {

constexpr const char* kShut = "Facewire/Internal/BlinkShut";
constexpr const char* kHidden = "Facewire/Internal/LidsHidden";

State sideOfToggle(const std::string& name, AnimatorMotion motion, bool isOn) {
    const Condition flipped = isOn ? isFalse(parameter::kBlink) : isTrue(parameter::kBlink);
    return {name,
            std::move(motion),
            {{"Off", {isFalse(parameter::kActive)}},
             {isOn ? "Blink to Off" : "Blink to On", {flipped, less(kShut, kOpenEnoughToBlink)}}}};
}

}  // namespace

Layer blinkLayer() {
    const AnimatorMotion open = play({"Eyes Open", {parameterCurve(kShut, 0)}});
    Curve curve{Curve::Target::Parameter, "", kShut, {}};
    for (const BlinkKey& key : kPlayedBlink) {
        curve.keys.push_back({key.seconds, key.shut});
    }
    const AnimatorMotion blink = play({"Played Blink", {curve}});

    // Whoever joins late finds the Bool either way, which is no blink.
    const State off{"Off",
                    open,
                    {{"Found On", {isTrue(parameter::kActive), isTrue(parameter::kBlink)}},
                     {"Found Off", {isTrue(parameter::kActive), isFalse(parameter::kBlink)}}}};
    // A clip stays at its last key, so a blink's state is also the wait for the next.
    return {"Facewire Blink",
            {off, sideOfToggle("Found On", open, true), sideOfToggle("Found Off", open, false),
             sideOfToggle("Blink to On", blink, true), sideOfToggle("Blink to Off", blink, false)}};
}

// The Ints take two frames to become poses. The lids are hidden from a frame before that until a
// frame after, so that no part of the held blink slips through.
std::vector<AnimatorMotion> blinkTerms() {
    const std::string late = internal("LidsHiddenLate");
    const std::string later = internal("LidsHiddenLater");
    return {weighed(std::string(parameter::kBlinkHidesLids),
                    play({"Hide Lids", {parameterCurve(kHidden, 1), parameterCurve(late, 1)}})),
            weighed(late, play({"Hide Lids Late",
                                {parameterCurve(kHidden, 1), parameterCurve(later, 1)}})),
            weighed(later, play({"Hide Lids Later", {parameterCurve(kHidden, 1)}}))};
}

AnimatorMotion lidsWithBlink(AnimatorMotion smoothed, AnimatorMotion unchanged,
                             AnimatorMotion remembered, AnimatorMotion shut) {
    AnimatorMotion open = tree1D("Lids from the Ints", kHidden,
                                 {at(0, std::move(smoothed)), at(1, std::move(unchanged))});
    AnimatorMotion closed =
        directTree("Shut", {weighed(kOne, std::move(remembered)), weighed(kOne, std::move(shut))});
    return tree1D("Blink", kShut, {at(0, std::move(open)), at(1, std::move(closed))});
}

}  // namespace facewire::avatar
