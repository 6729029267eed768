#include "core/live/motion/lids/lid_reader.h"

#include <algorithm>

#include "core/face/shape_bounds.h"

namespace facewire {
namespace {

using namespace shape;

constexpr double kLongestFrameGap = 0.15;  // Across a longer one, any movement looks abrupt.
constexpr double kUnconfirmedSpeed = 7.5;  // Whole closings a second.
constexpr float kFallThatHoldsGaze = 0.06F;
constexpr float kCalmFall = 0.03F;
constexpr double kAfterBlinkSeconds = 0.15;
constexpr double kWinkFadeSeconds = 0.1;

// 1 at once while it is on, and then back to 0 in `fade`.
float lingering(float level, bool isOn, double seconds, double fade) {
    return isOn ? 1 : std::max(0.F, level - static_cast<float>(seconds / fade));
}

}  // namespace

Face LidReader::read(double now, Face raw, bool linked) {
    const double seconds = now - history_.newest().time;
    if (seconds > kLongestFrameGap) {
        history_.clear();
        finder_.interrupt();
        calm_ = raw;
    }
    history_.add(eyesOf(now, raw.weights, linked));
    finder_.follow(history_);
    blinking_ = lingering(blinking_, finder_.phase() == BlinkFinder::Phase::Blink, seconds,
                          kAfterBlinkSeconds);

    steadyGaze(raw, seconds);
    holdBackSpikes(raw.weights, seconds);
    lidsBefore_ = {raw.weights[EyeBlinkLeft], raw.weights[EyeBlinkRight]};
    openOtherEye(raw.weights, seconds);
    return raw;
}

void LidReader::complete(Weights& face, const std::array<float, 2>& shutLids) const {
    for (std::size_t side = 0; side < shutLids.size(); ++side) {
        float& lid = face[EyeBlinkLeft + side];
        lid = std::max(lid, std::lerp(lid, shutLids[side], finder_.share()));
    }
    giveWayToLids(face, blinking_);
}

void LidReader::holdBackSpikes(Weights& face, double seconds) const {
    for (std::size_t side = 0; side < lidsBefore_.size(); ++side) {
        if (!history_.confirms(side)) {
            float& lid = face[EyeBlinkLeft + side];
            lid =
                std::min(lid, lidsBefore_[side] + static_cast<float>(kUnconfirmedSpeed * seconds));
        }
    }
}

// A tracker reads part of a wink in the other eye too.
void LidReader::openOtherEye(Weights& face, double seconds) {
    for (std::size_t side = 0; side < opened_.size(); ++side) {
        const bool staysOpen = finder_.openLid() == side;
        if (staysOpen) {
            restingLids_[side] = finder_.start().lids[side];
        }
        opened_[side] = lingering(opened_[side], staysOpen, seconds, kWinkFadeSeconds);
        float& lid = face[EyeBlinkLeft + side];
        lid = std::min(lid, std::lerp(lid, restingLids_[side], opened_[side]));
    }
}

// A tracker reads falling lids as a look down. The gaze is held from the first sign of a blink,
// because the dip would show before the lids cover it.
void LidReader::steadyGaze(Face& face, double seconds) {
    const EyeMoment& now = history_.newest();
    const float fall = LidFall(history_.at(now.time - kOnsetSeconds), now).own();
    const bool mayBlink =
        finder_.phase() == BlinkFinder::Phase::Falling && fall > kFallThatHoldsGaze;
    const bool holds = mayBlink || finder_.phase() == BlinkFinder::Phase::Blink;
    if (holds && gazeHeld_ == 0) {
        beforeBlink_ = calm_;
    }
    gazeHeld_ = lingering(gazeHeld_, holds, seconds, kAfterBlinkSeconds);
    if (fall < kCalmFall) {
        calm_ = face;
    }
    for (const std::size_t down : std::array<std::size_t, 4>{EyeLookDownLeft, EyeLookDownRight,
                                                             kShapeCount + angle::LeftEyePitch,
                                                             kShapeCount + angle::RightEyePitch}) {
        float& look = face.channel(down);
        look = std::min(look, std::lerp(look, beforeBlink_.channel(down), gazeHeld_));
    }
    for (const std::size_t up : {EyeLookUpLeft, EyeLookUpRight}) {
        float& look = face.weights[up];
        look = std::max(look, std::lerp(look, beforeBlink_.weights[up], gazeHeld_));
    }
}

}  // namespace facewire
