#pragma once

#include "core/avatar/write/decoder/parts.h"
#include "core/face/layouts/layout.h"

// Turns each Int into its pose: the Int picks the moment of a clip that holds a pose a second.
namespace facewire::avatar {

struct PoseLookup {
    std::vector<Layer> layers;
    std::vector<AnimatorMotion> positionTerms;  // To be summed in a Direct tree.
    // For each shape, the parameters whose sum is its weight: one for each table that has it.
    std::array<std::vector<std::string>, kShapeCount> weights;
};

PoseLookup lookUpPoses(const Layout& layout, const ShownShapes& shapes);

}  // namespace facewire::avatar
