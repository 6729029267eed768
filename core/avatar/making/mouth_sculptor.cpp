#include "core/avatar/making/mouth_sculptor.h"

namespace facewire::making {
namespace {

constexpr float kSmallestMouth = 0.48F;
constexpr float kLargestMouth = 1;
constexpr float kSteepestCheek = 0.8F;

// Of the mouth's size.
constexpr float kLiftOfSmile = 0.32F;
constexpr float kShiftOfMouth = 0.4F;

// Of the smile's lift.
constexpr float kShiftOfJaw = 0.9F;
constexpr float kRiseOfUpperLip = 0.45F;
constexpr float kDropOfLowerLip = 0.55F;

constexpr float kNarrowingOfPucker = 0.35F;

}  // namespace

MouthSculptor::MouthSculptor(const Head& head, const Lips& lips, const Field& open, float eyesFrom)
    : head_(head),
      lips_(lips),
      open_(open),
      size_(std::clamp(lips.halfLength(), kSmallestMouth, kLargestMouth)),
      room_(std::max(eyesFrom - lips.corner.y, kSmallestMouth)),
      follows_(head.islandsMovedBy(open, 0.05F)) {
    // Hair and collars come near the mouth too, but reach far from it.
    for (std::size_t index = 0; index < head.islands.size(); ++index) {
        const Head::Island& island = head.islands[index];
        const bool isOfLowerFace = island.high.y < lips.corner.y + room_ &&
                                   island.low.y > lips.chinHeight &&
                                   island.low.z > lips.corner.z - 3 * size_;
        follows_[index] = follows_[index] || lips.isSkin[index] || isOfLowerFace;
    }
    findLooseParts();
}

// Teeth and tongue go with one jaw as a whole, by how far the open mouth drops them.
void MouthSculptor::findLooseParts() {
    constexpr int kSideOfScan = 120;
    constexpr float kLeastDepthOfHidden = 0.02F;
    struct Tally {
        int points = 0;
        int hidden = 0;
        int upper = 0;
    };
    const Scan scan(
        {lips_.axisDepth, lips_.chinHeight, lips_.corner.y + room_, kSideOfScan, kSideOfScan},
        head_.trianglesOfFace, head_.places);
    const Lips::Sample& middle = lips_.line.front();
    const float leastDrop = middle.height - std::lerp(middle.upper, middle.lower, 0.4F);
    std::vector<Tally> tallies(head_.islands.size());
    for (std::size_t point = 0; point < head_.points.size(); ++point) {
        const std::uint32_t island = head_.points[point].island;
        if (follows_[island] && !lips_.isSkin[island]) {
            tallies[island].points += 1;
            tallies[island].hidden +=
                scan.depthOf(head_.places[point]) > kLeastDepthOfHidden ? 1 : 0;
            tallies[island].upper += -open_[point].y < leastDrop ? 1 : 0;
        }
    }
    for (const Tally& tally : tallies) {
        isUpperPart_.emplace_back();
        if (2 * tally.hidden > tally.points) {
            isUpperPart_.back() = 2 * tally.upper > tally.points;
        }
    }
}

template <typename OffsetOf>
Field MouthSculptor::sculpt(const OffsetOf& offsetOf) const {
    Field field(head_.points.size());
    for (std::size_t point = 0; point < field.size(); ++point) {
        if (head_.points[point].isOfFace && follows_[head_.points[point].island]) {
            field[point] = offsetOf(head_.places[point], point);
        }
    }
    return head_.heldAtJoins(std::move(field));
}

float MouthSculptor::nearness(const Vec3& place, const Reach& reach) const {
    const float height = std::lerp(lips_.middle.y, lips_.corner.y, ramp(lips_.along(place), 0, 1));
    const float above = place.y - height;
    const float behind = beyond(place.z, lips_.corner.z - size_ / 2, HUGE_VALF);
    // The outline of a short chin must stay.
    const float roomBelow = std::max(1.3F * (lips_.middle.y - lips_.chinHeight), size_);
    const float tall = above > 0 ? std::min(reach.up, room_) : std::min(reach.down, roomBelow);
    return fade(length({beyond(place.x, -lips_.corner.x, lips_.corner.x) / reach.out, above / tall,
                        behind / (1.5F * size_)}));
}

float MouthSculptor::clearOfNose(const Vec3& place) const {
    const float distance = length(lips_.nose - lips_.middle);
    return ramp(length(place - lips_.nose), 0.2F * distance, distance);
}

// The open mouth has the lips apart, so there a height tells them from each other.
float MouthSculptor::upperShareOf(std::size_t point) const {
    if (const std::optional<bool> isUpper = isUpperPart_[head_.points[point].island]) {
        return *isUpper ? 1 : 0;
    }
    const float along = lips_.along(head_.places[point]);
    const Lips::Sample lips = lips_.at(along);
    const float cheek = 0.6F * std::max(0.F, along - 0.7F) * lips_.halfLength();
    const float half = 0.35F * (lips.upper - lips.lower) + cheek;
    const float middle = (lips.upper + lips.lower) / 2;
    return ramp(head_.places[point].y + open_[point].y, middle - half, middle + half);
}

// The face curves back towards the cheeks and the chin, and what moves must keep to it.
Vec3 MouthSculptor::alongSkin(const Vec3& place, float aside, float up) const {
    const float bow =
        std::max(0.F, lips_.middle.z - lips_.corner.z) / (lips_.corner.x * lips_.corner.x);
    const float steepness = std::tanh(2 * bow * (place.x + aside / 2) / kSteepestCheek);
    return {aside, up, lips_.slope * up - kSteepestCheek * steepness * aside};
}

float MouthSculptor::fullLift() const {
    return kLiftOfSmile * std::sqrt(size_ * std::min(size_, lips_.halfLength()));
}

Field MouthSculptor::cornerPulled(float side, float out, float up) const {
    const Reach reach{1.7F * size_, 1.7F * size_, 1.3F * size_};
    // Wide lips draw back into the cheek. A small mouth on a flat face would only dent it.
    const float back =
        0.9F * out * ramp(lips_.halfLength(), kSmallestMouth, 0.8F) * (1 - lips_.muzzle());
    return sculpt([&](const Vec3& place, std::size_t) {
        const float along = std::max(0.F, lips_.along(place));
        // A parabola up to the corner, which levels out on the cheek.
        const float curve = 1.3F * std::tanh(along * along);
        const float onSide = ramp(side * place.x, -lips_.corner.x / 2, lips_.corner.x / 2);
        const float share = curve * onSide * nearness(place, reach) * clearOfNose(place);
        return alongSkin(place, side * out * share, up * share) - Vec3{0, 0, back * share};
    });
}

Field MouthSculptor::smile(float side) const {
    return cornerPulled(side, 0.6F * fullLift(), fullLift());
}

Field MouthSculptor::frown(float side) const {
    return cornerPulled(side, 0.1F * fullLift(), -0.75F * fullLift());
}

Field MouthSculptor::pucker() const {
    const Reach reach{1.4F * size_, size_, size_};
    return sculpt([&](const Vec3& place, std::size_t) {
        const float share = nearness(place, reach) * clearOfNose(place) * (1 - lips_.muzzle() / 2);
        const float inwards = lips_.corner.x * std::tanh(place.x / lips_.corner.x);
        return alongSkin(place, -kNarrowingOfPucker * inwards * share, 0) +
               Vec3{0, 0, 0.15F * size_ * share};
    });
}

Field MouthSculptor::mouthSideways(float side) const {
    const Reach reach{1.8F * size_, 1.6F * size_, 1.5F * size_};
    // A muzzle's nose goes along with its lips.
    const float muzzle = lips_.muzzle();
    return sculpt([&](const Vec3& place, std::size_t) {
        const float share = nearness(place, reach) * std::lerp(clearOfNose(place), 1.F, muzzle);
        const Vec3 by = alongSkin(place, side * kShiftOfMouth * size_ * share, 0);
        return Vec3{by.x, by.y, by.z * (1 - muzzle)};
    });
}

Field MouthSculptor::jawSideways(float side) const {
    return sculpt([&](const Vec3& place, std::size_t point) {
        const float distance = length({beyond(place.x, -lips_.corner.x, lips_.corner.x) / 1.5F,
                                       beyond(place.y, lips_.chinHeight, HUGE_VALF) / 0.8F,
                                       beyond(place.z, lips_.corner.z - size_, HUGE_VALF) / 1.2F});
        // The corners go half the way, so that the lips do not shear there.
        const float above = place.y - lips_.at(lips_.along(place)).height;
        const float ofCheek = ramp(above, std::min(room_, size_), -size_);
        const bool isLoose = isUpperPart_[head_.points[point].island].has_value();
        const float asCheek = isLoose ? 0 : std::lerp(0.4F, 1.F, ramp(lips_.along(place), 0, 1));
        const float share = std::lerp(1 - upperShareOf(point), ofCheek, asCheek) * fade(distance);
        return Vec3{side * kShiftOfJaw * fullLift() * share * clearOfNose(place), 0, 0};
    });
}

Field MouthSculptor::lipMoved(float up) const {
    const Reach reach{size_, size_, size_};
    return sculpt([&](const Vec3& place, std::size_t point) {
        if (isUpperPart_[head_.points[point].island]) {
            return Vec3();
        }
        const float upper = upperShareOf(point);
        const float share = (up > 0 ? upper * clearOfNose(place) : 1 - upper) *
                            ramp(lips_.along(place), 1.15F, 0.3F) * nearness(place, reach);
        // A little forward too, to clear the teeth.
        return Vec3{0, up, std::max(0.F, lips_.slope * up) + 0.1F * std::abs(up)} * share;
    });
}

Field MouthSculptor::upperLipRaised() const {
    return lipMoved(kRiseOfUpperLip * fullLift());
}

Field MouthSculptor::lowerLipLowered() const {
    return lipMoved(-kDropOfLowerLip * fullLift());
}

}  // namespace facewire::making
