#pragma once

#include <map>

#include "core/face/recipes/recipe.h"

namespace facewire::rigging {

struct Movement;

inline constexpr std::size_t kMostBlinks = 4;

// The shapes that close the lids. The arrays have the left side, then the right.
struct LidShapes {
    std::array<ShapeTargets, 2> exact{};    // One half of the model's own blink.
    std::array<ShapeTargets, 2> winking{};  // Any other way to close that eye alone.
    std::vector<ShapeTargets> both{};       // The whole blink, as often as the model has it.

    // Whether EyesClosedAmount closes the eyes, if the descriptor or the names tell.
    std::optional<bool> vrchatCloses{};
    ShapeTargets besideVrchat{};  // Lashes and the like, which must then go along.
};

// Which of the model's shapes play which part.
struct Casting {
    LidShapes lids;
    std::map<slot::Index, ShapeTargets> moves{};
    std::array<ShapeTargets, 2> smileSides{};  // In the place of one smile for both.
    bool ihIsAGrin = true;                     // Then it can stand in for a smile.
    // For a move that no shape surely shows: those that may, the likeliest first.
    std::map<slot::Index, std::vector<ShapeTargets>> doubtful{};
};

// What can be animated in the place of a shape that VRChat writes.
using Twins = std::map<ShapeName, ShapeTarget>;

// For a model whose geometry says nothing.
Casting castByNames(const std::vector<Movement>& movements);

}  // namespace facewire::rigging
