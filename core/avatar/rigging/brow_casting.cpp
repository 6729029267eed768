#include <algorithm>

#include "core/avatar/rigging/measured_face.h"

namespace facewire::rigging {
namespace {

// Of the blink's travel. What it moves that far is lid.
constexpr float kLidTravel = 0.35F;

// How far a shape lifts each half of a brow, in units.
struct BrowLifts {
    float inner = 0;
    float outer = 0;
};

class BrowCaster {
public:
    explicit BrowCaster(const MeasuredFace& face) : face_(face) {
        float count = 0;
        for (const Movement& movement : face.movements) {
            if (!movement.name.isDecoration && isBrow(movement)) {
                middle_ += std::sqrt(movement.is.rigidity) * movement.is.aside;
                count += std::sqrt(movement.is.rigidity);
            }
        }
        middle_ = count > 0 ? middle_ / count : face.unit;
    }

    void cast(Casting& casting) const {
        const auto choose = [&](slot::Index role, float (*worth)(const BrowLifts&)) {
            const ShapeChoice choice = bestOf(face_, [&](const Movement& movement) {
                return isBrow(movement)
                           ? worth(liftsOf(movement)) * purity(movement) * favour(movement, role)
                           : 0;
            });
            if (choice) {
                casting.moves[role] = choice.targets();
            }
        };
        choose(slot::BrowsUp, [](const BrowLifts& lifts) {
            return lifts.outer > 0.45F * lifts.inner && lifts.inner > 0.2F * lifts.outer
                       ? seen(lifts.outer + std::min(lifts.inner, lifts.outer))
                       : 0;
        });
        choose(slot::BrowsInner, [](const BrowLifts& lifts) {
            return lifts.outer <= 0.45F * lifts.inner && -lifts.outer < 1.5F * lifts.inner
                       ? seen(lifts.inner)
                       : 0;
        });
        choose(slot::BrowsDown, [](const BrowLifts& lifts) {
            return lifts.inner < 0.7F * lifts.outer && lifts.outer < -1.5F * lifts.inner
                       ? seen(-lifts.inner)
                       : 0;
        });
    }

private:
    // Less is not seen, and more is no better.
    static float seen(float lift) { return lift > 0.02F ? std::sqrt(std::min(lift, 0.8F)) : 0; }

    // Above the lids, near the skin, and moving along it. Many blinks take the brows along, so only
    // a shape close above the lids must keep clear of what the blink moves.
    bool isBrow(const Movement& movement) const {
        const Summary& is = movement.is;
        const float above = (is.centre.y - face_.eyeHeight) / face_.unit;
        return !movement.name.isViseme() && above > 0.1F && is.travel < face_.unit &&
               is.depthShare < 0.7F && is.aside > 0.2F * face_.unit &&
               is.centre.z > face_.eyeDepth - 0.45F * face_.unit && face_.isInUpperFace(movement) &&
               (above > 0.4F || shareOn(face_.blink, kLidTravel, movement) < 0.3F) &&
               amountOf(face_.blink, movement) < 0.25F;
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
