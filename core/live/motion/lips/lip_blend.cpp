#include "core/live/motion/lips/lip_blend.h"

#include <algorithm>

#include "core/face/lips.h"

namespace facewire {
namespace {

constexpr float kStillWithin = 0.08F;
constexpr double kLongestVowel = 0.3;
constexpr double kSecondsToPose = 0.2;

}  // namespace

void LipBlend::apply(double now, float gap, const Weights& face, const BlendSettings& settings,
                     FaceReading& reading) {
    const float blended = transition_.apply(now, faceOfGap(gap), settings).weights[shape::JawOpen];
    reading.lipGap = std::clamp(blended, 0.F, 1.F);

    const float pose = poseOfLips(face);
    const float shaping = shapingOfLips(face);
    // A pose that has begun to show may grow and fade.
    const bool isShown = still_ && now - still_->since > kLongestVowel;
    if (!still_ || pose == 0 || std::abs(gap - still_->gap) > kStillWithin ||
        (!isShown && std::abs(shaping - still_->shaping) > kStillWithin)) {
        still_ = Standstill{now, gap, shaping};
    }
    const double held = now - still_->since;
    reading.lipsArePosed = pose * posed_.follow(now, held > kLongestVowel, kSecondsToPose);
}

void readLayers(const Weights& before, const Weights& after, FaceReading& reading) {
    constexpr float kClearlyAdded = 0.2F;
    reading.lipGap += lipGapOf(after) - lipGapOf(before);
    const float added =
        std::min(1.F, (shapingOfLips(after) - shapingOfLips(before)) / kClearlyAdded);
    reading.lipsArePosed = std::max(reading.lipsArePosed, added);
}

Face faceOfGap(float gap) {
    Face face;
    face.weights[shape::JawOpen] = gap;
    return face;
}

}  // namespace facewire
