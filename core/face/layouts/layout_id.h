#pragma once

#include "core/face/layouts/layout.h"

namespace facewire {

// Weights are whole thousandths, so that a layout is the same after any trip through text.
inline constexpr int kWeightSteps = 1000;

int weightInSteps(float weight);
float roundedWeight(float weight);

// The layout of these tables: it rounds their weights, takes the id from a hash of all that it is
// given, and names the Ints after the id.
Layout identifiedLayout(std::vector<PoseTable> tables, DecoderForm form = DecoderForm::PoseLookup,
                        std::optional<Recipe> recipe = std::nullopt, bool voiceOpensMouth = false);

// The same layout with these expressions in place of its own, and the id that follows from them.
// It loses any native mapping, which was made for the others.
Layout withExpressions(Layout layout, Expressions expressions);

// The same for a native mapping, on a layout that has none.
Layout withNativeMapping(Layout layout, NativeMapping mapping);

}  // namespace facewire
