#pragma once

#include <cmath>
#include <optional>

#include "core/face/expressions/expression.h"
#include "core/face/recipes/recipe.h"

// How a decoder lays an expression over the tracked face. The exporter builds it from these, and
// the app and the previews imitate it.
namespace facewire {

inline constexpr float kExpressionFadeSeconds = 0.3F;

// One moment of a cross-fade. The numbers count from 1, and 0 is no expression.
struct ExpressionBlend {
    std::size_t from = 0;
    std::size_t to = 0;
    float share = 1;  // Of `to`.

    float levelOf(std::size_t number) const {
        return (number == to ? share : 0) + (number == from ? 1 - share : 0);
    }
};

// A fade is finished before the next begins, so that every player sees the same one.
class ExpressionFade {
public:
    const ExpressionBlend& follow(double now, std::size_t wanted);

private:
    ExpressionBlend blend_;
    double startedAt_ = -HUGE_VAL;
};

// Where a move, or one of ARKit's shapes, needs room. Gaze and cheeks need none.
std::optional<region::Index> regionOf(const Move& move);
std::optional<region::Index> regionOf(std::size_t arkitShape);

// How much of a blink it is to close the lids of that region.
constexpr float shareOfBothEyes(region::Index lids) {
    return lids == region::BothLids ? 1 : 0.5F;
}

// What is left for tracking in each region.
RegionShares roomUnder(const ExpressionBlend& blend, std::span<const Expression> all);

// The values of a recipe's moves, or without one ARKit's shapes, scaled to that room.
Weights withinRoom(Weights values, const Recipe* recipe, const RegionShares& room);

// For VRChat's own lids: what the expressions ask, and the recipe's blink in the room that is left.
float eyesClosedUnder(const ExpressionBlend& blend, std::span<const Expression> all,
                      const Recipe* recipe, const Weights& values);

}  // namespace facewire
