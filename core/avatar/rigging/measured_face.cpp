#include "core/avatar/rigging/measured_face.h"

#include <algorithm>

namespace facewire::rigging {
namespace {

// In units. Less is not seen, and more is a part that is thrown out of sight.
constexpr float kShortestTravel = 0.008F;
constexpr float kLongestTravel = 1.6F;

float shareBelow(float height, const Movement& movement, std::span<const Vec3> points) {
    float below = 0;
    for (const auto& [vertex, by] : movement.offsets) {
        below += points[vertex].y < height ? dot(by, by) : 0;
    }
    return below / movement.is.energy;
}

bool movesPlausibly(const Summary& is, const MeasuredFace& face) {
    return is.travel > kShortestTravel * face.unit &&
           is.travel < kLongestTravel * std::max(face.unit, face.eyeHeight / 2);
}

const Movement* mirrorOf(const Movement& left, const Movements& movements) {
    const Movement* best = nullptr;
    const auto difference = [&](const Movement& right) {
        return std::abs(right.is.energy / left.is.energy - 1) +
               std::abs(right.is.push.y - left.is.push.y) / left.is.travel;
    };
    for (const Movement& movement : movements) {
        if (!movement.name.isDecoration && areMirrored(left, movement) &&
            (best == nullptr || difference(movement) < difference(*best))) {
            best = &movement;
        }
    }
    return best;
}

}  // namespace

float MeasuredFace::lowerShare(const Movement& movement) const {
    return shareBelow(0.62F * eyeHeight, movement, points);
}

float MeasuredFace::upperShare(const Movement& movement) const {
    return 1 - shareBelow(0.35F * eyeHeight, movement, points);
}

bool MeasuredFace::isAtMouth(const Movement& movement, float leastShare) const {
    const Summary& is = movement.is;
    return movesPlausibly(is, *this) && is.centre.y > -0.8F * eyeHeight &&
           is.centre.y < 0.55F * eyeHeight && is.aside < 1.5F * unit &&
           std::abs(is.centre.z) < std::max(eyeHeight, -eyeDepth) &&
           is.heightSpread < 0.7F * eyeHeight && lowerShare(movement) > leastShare;
}

bool MeasuredFace::isInUpperFace(const Movement& movement) const {
    const Summary& is = movement.is;
    return movesPlausibly(is, *this) && is.centre.y < eyeHeight + 1.6F * unit &&
           is.aside < 1.6F * unit && std::abs(is.centre.z - eyeDepth) < unit &&
           is.heightSpread < 0.6F * unit && upperShare(movement) > 0.95F;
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
        if (movement.name.isDecoration || movement.name.isFollower ||
            (!isLeft && !movement.is.isOn(Side::Both))) {
            continue;
        }
        // The margin makes the first of equal shapes win, whatever the rounding.
        if (const float own = score(movement); own > 1.001F * highest) {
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
        return 3 + 3 / static_cast<float>(2 + movement.name.rank);
    }
    return movement.name.suggests(role) ? 2 : 1;
}

}  // namespace facewire::rigging
