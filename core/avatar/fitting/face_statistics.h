#pragma once

#include <span>
#include <vector>

#include "core/face/shapes.h"

// Every function here needs at least one face.
namespace facewire {

using Faces = std::vector<Weights>;

// For each shape, the weight that `fraction` of the faces lie below.
Weights quantile(std::span<const Weights> faces, double fraction);

// What a calibration makes of one person's recording: each shape's rest becomes 0 and its peak 1,
// with a gain of 2.5 at most. The rest is the shape's 20th percentile, the peak its 99th.
Faces withRestAndRangeRemoved(std::span<const Weights> faces);

}  // namespace facewire
