#include "core/avatar/rigging/measured_face.h"

#include <algorithm>

namespace facewire::rigging {
namespace {

// In units. Less is not seen, and more is a part that is thrown out of sight.
constexpr float kShortestTravel = 0.008F;
constexpr float kLongestTravel = 1.6F;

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

// What a name multiplies a shape's score by. The first of a role's names gets up to half more.
constexpr float kFavourOfWholeName = 3;
constexpr float kFavourOfWord = 2;

float shareBelow(float height, const Movement& movement, std::span<const Vec3> points) {
    float below = 0;
    for (const auto& [vertex, by] : movement.offsets) {
        below += points[vertex].y < height ? dot(by, by) : 0;
    }
    return below / movement.is.energy;
}

bool movesPlausibly(const Summary& is, const MeasuredFace& face) {
    return is.travel > kShortestTravel * face.unit && is.travel < kLongestTravel * face.size();
}

const Movement* mirrorOf(const Movement& left, const Movements& movements) {
    const Movement* best = nullptr;
    const auto difference = [&](const Movement& right) {
        return std::abs(right.is.energy / left.is.energy - 1) +
               std::abs(right.is.push.y - left.is.push.y) / left.is.travel;
    };
    for (const Movement& movement : movements) {
        if (!movement.isAvoided && !movement.name.isDecoration && areMirrored(left, movement) &&
            (best == nullptr || difference(movement) < difference(*best))) {
            best = &movement;
        }
    }
    return best;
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
    return movesPlausibly(is, *this) && is.centre.y > kLowestMouth * eyeHeight &&
           is.centre.y < kHighestMouth * eyeHeight && is.aside < kWidestMouth * unit &&
           std::abs(is.centre.z) < std::max(eyeHeight, -eyeDepth) &&
           is.heightSpread < kTallestMouthShape * eyeHeight && lowerShare(movement) > leastShare;
}

bool MeasuredFace::leavesMouthStill(const Movement& movement) const {
    return upperShare(movement) > kUpperShareWithStillMouth;
}

bool MeasuredFace::isInUpperFace(const Movement& movement) const {
    const Summary& is = movement.is;
    return movesPlausibly(is, *this) && is.centre.y < eyeHeight + kReachOfUpperFace * unit &&
           is.aside < kReachOfUpperFace * unit && std::abs(is.centre.z - eyeDepth) < unit &&
           is.heightSpread < kTallestUpperShape * unit && leavesMouthStill(movement);
}

ShapeTargets ShapeChoice::targets() const {
    ShapeTargets all = main->targets;
    if (mirror != nullptr) {
        all.insert(all.end(), mirror->targets.begin(), mirror->targets.end());
    }
    return all;
}

ShapeChoice bestOf(const MeasuredFace& face, const std::function<float(const Movement&)>& score) {
    ShapeChoice best;
    float highest = 0;
    for (const Movement& movement : face.movements) {
        const bool isLeft = movement.is.isOn(Side::Left);
        if (movement.isAvoided || movement.name.isDecoration || movement.name.isFollower ||
            (!isLeft && !movement.is.isOn(Side::Both))) {
            continue;
        }
        if (const float own = score(movement); beats(own, highest)) {
            const Movement* mirror = isLeft ? mirrorOf(movement, face.movements) : nullptr;
            if (!isLeft || mirror != nullptr) {
                best = {&movement, mirror};
                highest = own;
            }
        }
    }
    return best;
}

float favour(const Movement& movement, slot::Index role) {
    if (movement.name.role == role) {
        return kFavourOfWholeName + kFavourOfWholeName / static_cast<float>(2 + movement.name.rank);
    }
    return movement.name.suggests(role) ? kFavourOfWord : 1;
}

}  // namespace facewire::rigging
