#include "core/avatar/rigging/measured_face.h"

#include <algorithm>

namespace facewire::rigging {
namespace {

// In units. Less is not seen, and more is a part that is thrown out of sight.
constexpr float kShortestTravel = 0.008F;
constexpr float kLongestTravel = 1.6F;
constexpr float kLongestTravelOfJaw = 4;  // At the tip of a muzzle.

// In heights of the eyes above the mouth.
constexpr float kTopOfLowerFace = 0.62F;
constexpr float kBottomOfUpperFace = 0.35F;
constexpr float kLowestMouth = -0.8F;
constexpr float kHighestMouth = 0.55F;
constexpr float kTallestMouthShape = 0.7F;

// In units.
constexpr float kWidestMouth = 1.5F;
constexpr float kReachOfUpperFace = 1.6F;  // Above the eyes, and to the side.
constexpr float kTallestUpperShape = 0.6F;

constexpr float kUpperShareWithStillMouth = 0.95F;

float shareBelow(float height, const Movement& movement, std::span<const Vec3> points) {
    float below = 0;
    for (const auto& [vertex, by] : movement.offsets) {
        below += points[vertex].y < height ? dot(by, by) : 0;
    }
    return below / movement.is.energy;
}

bool movesPlausibly(const Movement& movement, const MeasuredFace& face) {
    const Summary& is = movement.is;
    const float longest = movement.name.isVowel() ? kLongestTravelOfJaw : kLongestTravel;
    return is.travel > kShortestTravel * face.unit && is.travel < longest * face.size();
}

}  // namespace

Movement MeasuredFace::blinkOn(Side side) const {
    Movement half;
    std::ranges::copy_if(blink.offsets, std::back_inserter(half.offsets), [&](const Offset& one) {
        return (points[one.vertex].x > 0) == (side == Side::Left);
    });
    half.is = summarise(half.offsets, points);
    return half;
}

float MeasuredFace::lowerShare(const Movement& movement) const {
    return shareBelow(kTopOfLowerFace * eyeHeight, movement, points);
}

float MeasuredFace::upperShare(const Movement& movement) const {
    return 1 - shareBelow(kBottomOfUpperFace * eyeHeight, movement, points);
}

bool MeasuredFace::isAtMouth(const Movement& movement, float leastShare) const {
    const Summary& is = movement.is;
    return movesPlausibly(movement, *this) && is.centre.y > kLowestMouth * eyeHeight &&
           is.centre.y < kHighestMouth * eyeHeight && is.aside < kWidestMouth * unit &&
           std::abs(is.centre.z) < std::max(eyeHeight, -eyeDepth) &&
           is.heightSpread < kTallestMouthShape * eyeHeight && lowerShare(movement) > leastShare;
}

bool MeasuredFace::leavesMouthStill(const Movement& movement) const {
    return upperShare(movement) > kUpperShareWithStillMouth;
}

bool MeasuredFace::isInUpperFace(const Movement& movement) const {
    const Summary& is = movement.is;
    return movesPlausibly(movement, *this) && is.centre.y < eyeHeight + kReachOfUpperFace * unit &&
           is.aside < kReachOfUpperFace * unit && std::abs(is.centre.z - eyeDepth) < unit &&
           is.heightSpread < kTallestUpperShape * unit && leavesMouthStill(movement);
}

}  // namespace facewire::rigging
