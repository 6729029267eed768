#pragma once

#include "core/avatar/write/decoder/decoder.h"

namespace facewire::avatar {

// For FX: hands the head to the animator on desktop, and back again.
// A native face may come from another program, which sends no head.
Layer headControlLayer(bool isNative);

// For the Additive playable layer, since FX cannot move muscles.
std::vector<Layer> headLayers(const SmoothingTimes& smoothing);

}  // namespace facewire::avatar
