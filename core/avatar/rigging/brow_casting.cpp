#include <algorithm>

#include "core/avatar/rigging/judging.h"

namespace facewire::rigging {
namespace {

// Of the blink's travel. What it moves that far is lid.
constexpr float kLidTravel = 0.35F;
constexpr float kMostShareOnLids = 0.3F;
constexpr float kMostBlinkInBrow = 0.25F;
constexpr float kMostDepthShareOfBrow = 0.7F;

// In units. A lift of less is not seen, and one of more is no better.
constexpr float kLeastSeenLift = 0.015F;
constexpr float kPlainLift = 0.1F;
constexpr float kFullLift = 0.8F;
constexpr float kLowestBrow = 0.1F;  // Above the eyes.
constexpr float kClearOfLids = 0.4F;
constexpr float kLeastBrowAside = 0.2F;
constexpr float kDeepestBrow = 0.45F;  // Behind the eyes.

// How far one half of a brow moves, as a share of the other.
constexpr float kLeastOuterOfRaise = 0.45F;
constexpr float kLeastInnerOfRaise = 0.2F;
constexpr float kPlainInnerOfRaise = 0.7F;
constexpr float kLeastInnerOfLowering = 0.7F;
constexpr float kMostOuterOfTilt = 1.5F;

// Without a blink to show where the eyes are, a horn or a lock of hair may pass for a brow.
constexpr float kClarityWithoutEyes = 0.4F;
constexpr float kWorthOfDroop = 0.5F;

Fit fitOfLift(float lift) {
    return lift > kLeastSeenLift ? Fit{clarityOf(lift, kLeastSeenLift, kPlainLift),
                                       std::sqrt(std::min(lift, kFullLift))}
                                 : Fit();
}

// How far a shape lifts each half of a brow, in units, and how well that shows each move.
struct BrowLifts {
    float inner = 0;
    float outer = 0;

    Fit asRaised() const {
        const bool liftsBoth =
            outer > kLeastOuterOfRaise * inner && inner > kLeastInnerOfRaise * outer;
        if (!liftsBoth) {
            return {};
        }
        // Outer ends that rise alone are a scowl.
        const Fit fit = fitOfLift(outer + std::min(inner, outer));
        return {
            std::min(fit.clarity, clarityOf(inner / outer, kLeastInnerOfRaise, kPlainInnerOfRaise)),
            fit.worth};
    }

    // Many artists lower the outer ends or the arch instead, as they also do for a gentle look.
    Fit asWorried() const {
        if (outer <= kLeastOuterOfRaise * inner && -outer < kMostOuterOfTilt * inner) {
            return fitOfLift(inner);
        }
        const bool sinksAlike = inner < 0 && std::abs(inner - outer) < kLeastSeenLift;
        const Fit droop = fitOfLift(sinksAlike ? -outer : inner - outer);
        return {std::min(droop.clarity, kRightWay), kWorthOfDroop * droop.worth};
    }

    Fit asLowered() const {
        if (inner < kLeastInnerOfLowering * outer && outer < -kMostOuterOfTilt * inner) {
            return fitOfLift(-inner);
        }
        const Fit slant = fitOfLift(outer - inner);
        // Inner ends that sink while the outer ones rise are as plain a scowl.
        return {std::min(slant.clarity, fitOfLift(-inner).clarity + kRightWay),
                kWorthOfDroop * slant.worth};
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
        const auto choose = [&](slot::Index role, Fit (BrowLifts::*asRole)() const) {
            const auto fitOf = [&](const Movement& movement) {
                const Fit fit = isBrow(movement) ? (liftsOf(movement).*asRole)() : Fit();
                return Fit{
                    std::min(fit.clarity, face_.blink.offsets.empty() ? kClarityWithoutEyes : 1),
                    fit.worth * purity(movement)};
            };
            settle(role, judge(face_, role, fitOf), casting);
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
        const bool keepsClearOfLids =
            above > kClearOfLids || shareOn(face_.blink, kLidTravel, movement) < kMostShareOnLids;
        const bool looksLikeOne = liesWhereBrowsDo && movesAlongSkin && keepsClearOfLids;
        return !movement.name.isViseme() && face_.isInUpperFace(movement) &&
               (looksLikeOne || (movement.name.isOfPartOf(slot::BrowsUp) && above > 0)) &&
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
