#pragma once

#include <array>

#include "core/codec/layout.h"

namespace facewire {

// Weights are whole thousandths, so that a layout is the same after any trip through text.
inline constexpr int kWeightSteps = 1000;

int weightInSteps(float weight);
float roundedWeight(float weight);

// The layout of these tables: it rounds their weights, takes the id from a hash of the shapes and
// weights, and names the Ints after the id.
Layout identifiedLayout(std::array<PoseTable, kIntCount> tables);

}  // namespace facewire
