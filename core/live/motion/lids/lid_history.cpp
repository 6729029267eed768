#include "core/live/motion/lids/lid_history.h"

#include <algorithm>

namespace facewire {
namespace {

constexpr float kLidPerLook = 0.75F;
constexpr float kMostSquintPerLid = 0.9F;
constexpr float kWebcamCredit = 0.5F;
constexpr float kLidPerWide = 0.3F;

constexpr float kLeastStep = 0.025F;  // Above a tracker's noise.
constexpr float kLeastLead = 0.07F;   // Of the step that follows it.
constexpr float kLeastGazeStep = 0.06F;
constexpr double kShortestStep = 0.015;  // Eye trackers send up to 240 frames a second.
constexpr double kStepSeconds = 0.04;
constexpr double kLongestSpike = 0.03;
constexpr double kBeforeSpike = 0.1;

// Wide eyes narrow before the lid's own shape begins to move.
float closureOf(const EyeMoment& moment, std::size_t side) {
    return moment.lids[side] - kLidPerWide * moment.wide;
}

}  // namespace

EyeMoment eyesOf(double now, const Weights& face, bool linked) {
    using namespace shape;
    const float either = std::max(face[EyeBlinkLeft], face[EyeBlinkRight]);
    return {now,
            {linked ? either : face[EyeBlinkLeft], linked ? either : face[EyeBlinkRight]},
            (face[EyeLookDownLeft] + face[EyeLookDownRight] - face[EyeLookUpLeft] -
             face[EyeLookUpRight]) /
                2,
            (face[EyeSquintLeft] + face[EyeSquintRight]) / 2,
            (face[EyeWideLeft] + face[EyeWideRight]) / 2};
}

LidFall::LidFall(const EyeMoment& from, const EyeMoment& to)
    : lids{to.lids[0] - from.lids[0], to.lids[1] - from.lids[1]},
      lookDown(std::max(0.F, std::max(0.F, to.lookDown) - std::max(0.F, from.lookDown))),
      squint(std::max(0.F, to.squint - from.squint)) {}

float LidFall::own() const {
    if (squint > kMostSquintPerLid * mean()) {
        return 0;
    }
    // A webcam's tracker reads part of a blink as a squint and a look down at once.
    const float both = std::min(lookDown, squint);
    return mean() - kLidPerLook * (lookDown - both) + kWebcamCredit * both;
}

float LidFall::lean() const {
    constexpr float kHardly = 0.01F;
    return std::log(std::max(kHardly, lids[1]) / std::max(kHardly, lids[0]));
}

EyeMoment LidHistory::at(double time) const {
    std::size_t age = 0;
    while (age + 1 < std::min(count_, past_.size()) && aged(age).time > time) {
        ++age;
    }
    const EyeMoment& early = aged(age);
    if (age == 0 || early.time > time) {
        return early;
    }
    const EyeMoment& late = aged(age - 1);
    const auto share = static_cast<float>((time - early.time) / (late.time - early.time));
    return {time,
            {std::lerp(early.lids[0], late.lids[0], share),
             std::lerp(early.lids[1], late.lids[1], share)},
            std::lerp(early.lookDown, late.lookDown, share),
            std::lerp(early.squint, late.squint, share),
            std::lerp(early.wide, late.wide, share)};
}

bool LidHistory::confirms(std::size_t side) const {
    const EyeMoment& now = newest();
    const EyeMoment last = at(std::min(aged(1).time, now.time - kShortestStep));
    const float latest = closureOf(now, side) - closureOf(last, side);
    const float earlier = closureOf(last, side) - closureOf(at(last.time - kStepSeconds), side);
    const bool fallsOn =
        latest >= kLeastStep && earlier >= std::max(kLeastStep, kLeastLead * latest);
    const float halfway = (at(now.time - kBeforeSpike).lids[side] + now.lids[side]) / 2;
    const LidFall step(last, now);
    const bool gazeAgrees = now.time - last.time > kLongestSpike &&
                            step.lookDown >= kLeastGazeStep && step.squint < kLeastStep;
    return fallsOn || gazeAgrees || at(now.time - kLongestSpike).lids[side] >= halfway;
}

const EyeMoment& LidHistory::aged(std::size_t frames) const {
    const std::size_t index = count_ > frames ? count_ - 1 - frames : 0;
    return past_[index % past_.size()];
}

}  // namespace facewire
