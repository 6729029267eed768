#include "core/avatar/rigging/seen_mouth.h"

namespace facewire::rigging {
namespace {

// Of the width of what a shape moves.
constexpr float kEdgeOfMiddle = 0.3F;
constexpr float kStartOfCorners = 0.9F;

constexpr float kHalfWidthOfMouth = 2.5F;  // In the vowels' mean distance from the centre plane.
constexpr float kDepthOfSkin = 0.04F;      // In units.
// Of the vowels' energy. If less is seen, the mouth lies under a muzzle or behind a mask.
constexpr float kLeastSeenOfVowels = 0.01F;

}  // namespace

LipLifts liftsOf(const Movement& movement, std::span<const Vec3> points) {
    const float width = std::hypot(movement.is.aside, movement.is.asideSpread);
    std::array<float, 3> sums{};
    std::array<float, 3> weights{};
    for (const auto& [vertex, by] : movement.offsets) {
        const float aside = std::abs(points[vertex].x);
        const std::size_t band = aside < kEdgeOfMiddle * width     ? 0
                                 : aside < kStartOfCorners * width ? 1
                                                                   : 2;
        sums[band] += length(by) * by.y;
        weights[band] += length(by);
    }
    const auto mean = [&](std::size_t band) {
        return weights[band] > 0 ? sums[band] / weights[band] / movement.is.travel : 0;
    };
    return {mean(0), mean(1), mean(2)};
}

SeenMouth::SeenMouth(const MeasuredFace& face, const Movement& vowels)
    : face_(face),
      skin_(
          face.view.skinOf(vowels, {}, std::max(face.unit, kHalfWidthOfMouth * vowels.is.aside))) {
    if (seenPartOf(vowels).is.energy < kLeastSeenOfVowels * vowels.is.energy) {
        skin_ = {};
    }
    hidesAnything_ = seenPartOf(vowels).offsets.size() < vowels.offsets.size();
}

bool SeenMouth::isHidden(const Vec3& point) const {
    return skin_.clearanceOf(point).value_or(0) < -kDepthOfSkin * face_.unit;
}

Movement SeenMouth::seenPartOf(const Movement& movement) const {
    Movement seen;
    std::ranges::copy_if(movement.offsets, std::back_inserter(seen.offsets),
                         [this](const Offset& one) { return !isHidden(face_.points[one.vertex]); });
    seen.is = summarise(seen.offsets, face_.points);
    return seen;
}

float SeenMouth::emergingShareOf(const Movement& movement) const {
    float energy = 0;
    for (const auto& [vertex, by] : movement.offsets) {
        const Vec3& point = face_.points[vertex];
        if (isHidden(point) && skin_.clearanceOf(point + by).value_or(1) > 0) {
            energy += dot(by, by);
        }
    }
    return energy / movement.is.energy;
}

}  // namespace facewire::rigging
