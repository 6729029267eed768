#pragma once

#include "core/avatar/rigging/casting.h"

// What any blendshape does to the parts of the face that moves must share.
namespace facewire::rigging {

struct MeasuredFace;

// Effects add up as the shapes do.
struct ShapeEffect {
    std::array<float, 2> lids{};  // Left, then right. 1 shuts the eye, and below 0 widens it.
    float mouth = 0;              // 1 opens it as far as the model's "aa" does.
    // Rough, and whichever way: 1 moves them as much as the model's smile or raised brows do.
    float lips = 0;
    float brows = 0;

    // Those that it moves so far that a blink or a vowel on top of it would look wrong.
    Parts movedParts() const;
};

// At full weight. A shape with no effect is not listed.
using ShapeEffects = std::map<ShapeName, ShapeEffect>;

ShapeEffect effectOf(const ShapeEffects& effects, const ShapeTargets& targets);

ShapeEffects measureEffects(const MeasuredFace& face, const Casting& casting);

// For a model whose geometry says nothing.
ShapeEffects effectsByNames(const std::vector<Movement>& movements);

}  // namespace facewire::rigging
