#include <algorithm>

#include "core/avatar/rigging/measured_face.h"

namespace facewire::rigging {
namespace {

// Of the blink's travel. What it moves that far is lid.
constexpr float kLidTravel = 0.35F;
constexpr float kMostShareOnLids = 0.3F;
constexpr float kMostBlinkInBrow = 0.25F;
constexpr float kMostDepthShareOfBrow = 0.7F;

// In units. A lift of less is not seen, and one of more is no better.
constexpr float kLeastSeenLift = 0.02F;
constexpr float kFullLift = 0.8F;
constexpr float kLowestBrow = 0.1F;  // Above the eyes.
constexpr float kClearOfLids = 0.4F;
constexpr float kLeastBrowAside = 0.2F;
constexpr float kDeepestBrow = 0.45F;  // Behind the eyes.

// How far one half of a brow moves, as a share of the other.
constexpr float kLeastOuterOfRaise = 0.45F;
constexpr float kLeastInnerOfRaise = 0.2F;
constexpr float kLeastInnerOfLowering = 0.7F;
constexpr float kMostOuterOfTilt = 1.5F;

float seenLift(float lift) {
    return lift > kLeastSeenLift ? std::sqrt(std::min(lift, kFullLift)) : 0;
}

// How far a shape lifts each half of a brow, in units, and how well that shows each move.
struct BrowLifts {
    float inner = 0;
    float outer = 0;

    float asRaised() const {
        const bool liftsBoth =
            outer > kLeastOuterOfRaise * inner && inner > kLeastInnerOfRaise * outer;
        return liftsBoth ? seenLift(outer + std::min(inner, outer)) : 0;
    }

    float asWorried() const {
        const bool liftsInnerAlone =
            outer <= kLeastOuterOfRaise * inner && -outer < kMostOuterOfTilt * inner;
        return liftsInnerAlone ? seenLift(inner) : 0;
    }

    float asLowered() const {
        const bool lowersInner =
            inner < kLeastInnerOfLowering * outer && outer < -kMostOuterOfTilt * inner;
        return lowersInner ? seenLift(-inner) : 0;
    }
};

class BrowCaster {
public:
    explicit BrowCaster(const MeasuredFace& face) : face_(face) {
        float sum = 0;
        float count = 0;
        for (const Movement& movement : face.movements) {
            if (!movement.name.isDecoration && isBrow(movement)) {
                sum += std::sqrt(movement.is.rigidity) * movement.is.aside;
                count += std::sqrt(movement.is.rigidity);
            }
        }
        middle_ = count > 0 ? sum / count : face.unit;
    }

    void cast(Casting& casting) const {
        const auto choose = [&](slot::Index role, float (BrowLifts::*worth)() const) {
            const ShapeChoice choice = bestOf(face_, [&](const Movement& movement) {
                return isBrow(movement) ? (liftsOf(movement).*worth)() * purity(movement) *
                                              favour(movement, role)
                                        : 0;
            });
            if (choice) {
                casting.moves[role] = choice.targets();
            }
        };
        choose(slot::BrowsUp, &BrowLifts::asRaised);
        choose(slot::BrowsInner, &BrowLifts::asWorried);
        choose(slot::BrowsDown, &BrowLifts::asLowered);
    }

private:
    // Above the lids, near the skin, and moving along it. Many blinks take the brows along, so only
    // a shape close above the lids must keep clear of what the blink moves.
    bool isBrow(const Movement& movement) const {
        const Summary& is = movement.is;
        const float above = (is.centre.y - face_.eyeHeight) / face_.unit;
        const bool liesWhereBrowsDo = above > kLowestBrow &&
                                      is.aside > kLeastBrowAside * face_.unit &&
                                      is.centre.z > face_.eyeDepth - kDeepestBrow * face_.unit;
        const bool movesAlongSkin = is.travel < face_.unit && is.depthShare < kMostDepthShareOfBrow;
        return !movement.name.isViseme() && liesWhereBrowsDo && movesAlongSkin &&
               face_.isInUpperFace(movement) &&
               (above > kClearOfLids ||
                shareOn(face_.blink, kLidTravel, movement) < kMostShareOnLids) &&
               amountOf(face_.blink, movement) < kMostBlinkInBrow;
    }

    // Brows alone are better than brows with wide eyes, and compact ones than a lock of hair.
    float purity(const Movement& movement) const {
        return (1 - shareOn(face_.blink, kLidTravel, movement) / 2) *
               (1 - movement.is.heightSpread / face_.unit);
    }

    // A shape may leave one half still, so the halves are those of all brow shapes together.
    BrowLifts liftsOf(const Movement& movement) const {
        std::array<float, 2> sums{};
        std::array<float, 2> weights{};
        for (const auto& [vertex, by] : movement.offsets) {
            const std::size_t half = std::abs(face_.points[vertex].x) < middle_ ? 0 : 1;
            sums[half] += length(by) * by.y;
            weights[half] += length(by);
        }
        const auto mean = [&](std::size_t half) {
            return weights[half] > 0 ? sums[half] / weights[half] / face_.unit : 0;
        };
        return {mean(0), mean(1)};
    }

    const MeasuredFace& face_;
    float middle_ = 0;
};

}  // namespace

void castBrows(const MeasuredFace& face, Casting& casting) {
    BrowCaster(face).cast(casting);
}

}  // namespace facewire::rigging
