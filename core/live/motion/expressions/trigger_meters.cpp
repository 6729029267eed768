#include "core/live/motion/expressions/trigger_meters.h"

#include <algorithm>
#include <cmath>

#include "core/face/lips.h"

namespace facewire {
namespace {

// The pauses between words are shorter than the first.
constexpr float kShortestStillSeconds = 1;
constexpr float kSurelyStillSeconds = 1.5F;
constexpr float kMovementOfLips = 0.12F;

float rising(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.F, 1.F);
}

float ofBothSides(const Weights& face, std::size_t leftShape) {
    return (face[leftShape] + face[mirroredShape(leftShape)]) / 2;
}

float raisedBrows(const Weights& face) {
    return std::max(face[shape::BrowInnerUp], ofBothSides(face, shape::BrowOuterUpLeft));
}

float winkIn(const Weights& face) {
    return std::abs(face[shape::EyeBlinkLeft] - face[shape::EyeBlinkRight]);
}

// A movement that nothing bears out counts half.
float borneOut(float movement, float evidence) {
    return movement * (1 + evidence) / 2;
}

// A wide smile with parted lips. A grin in talk opens the eyes, and a laugh does not.
float laughIn(const Weights& face) {
    const float parted = rising(lipGapOf(face), kUsualShutGap, kUsualShutGap + kUsualSyllable);
    return std::min(ofBothSides(face, shape::MouthSmileLeft), parted) -
           0.4F * ofBothSides(face, shape::EyeWideLeft) - 0.2F * raisedBrows(face);
}

// Lowered brows or a downturned mouth. A wink and a hard laugh pull the brows down too.
float frownIn(const Weights& face, float stillness) {
    const float brows = ofBothSides(face, shape::BrowDownLeft);
    const float corners = ofBothSides(face, shape::MouthFrownLeft);
    const float narrowed =
        ofBothSides(face, shape::EyeSquintLeft) + ofBothSides(face, shape::CheekSquintLeft);
    const float evidence = std::max(
        {stillness, rising(narrowed, 0.35F, 0.55F), rising(std::min(brows, corners), 0.3F, 0.5F)});
    return borneOut(std::max(brows, corners), evidence) - ofBothSides(face, shape::EyeWideLeft) -
           std::max(0.F, ofBothSides(face, shape::MouthSmileLeft) - 0.3F) - winkIn(face);
}

// Wide eyes under raised brows, best with a dropped jaw.
float surpriseIn(const Weights& face, float stillness) {
    const float startled = (ofBothSides(face, shape::EyeWideLeft) + raisedBrows(face)) / 2;
    return borneOut(startled, std::max(stillness, rising(lipGapOf(face), 0.35F, 0.5F))) -
           ofBothSides(face, shape::MouthSmileLeft) / 2;
}

}  // namespace

TriggerStrengths TriggerMeters::read(double now, const Weights& face) {
    const float stillness = stillnessOfMouth(now, face);
    TriggerStrengths strengths{};
    strengths[trigger::Smile] = ofBothSides(face, shape::MouthSmileLeft);
    strengths[trigger::Tongue] = face[shape::TongueOut];
    strengths[trigger::Cheeks] = face[shape::CheekPuff];
    strengths[trigger::Laugh] = laughIn(face);
    strengths[trigger::Frown] = frownIn(face, stillness);
    strengths[trigger::Surprise] = surpriseIn(face, stillness);
    strengths[trigger::Wink] = winkIn(face);
    for (float& strength : strengths) {
        strength = std::clamp(strength, 0.F, 1.F);
    }
    return strengths;
}

float TriggerMeters::stillnessOfMouth(double now, const Weights& face) {
    const float gap = lipGapOf(face);
    const float pucker = face[shape::MouthPucker];
    // A face that is not tracked is all zeros, and says nothing of a pause.
    if (!stillSince_ || face == Weights() || std::abs(gap - stillGap_) > kMovementOfLips ||
        std::abs(pucker - stillPucker_) > kMovementOfLips) {
        stillSince_ = now;
        stillGap_ = gap;
        stillPucker_ = pucker;
    }
    return rising(static_cast<float>(now - *stillSince_), kShortestStillSeconds,
                  kSurelyStillSeconds);
}

}  // namespace facewire
