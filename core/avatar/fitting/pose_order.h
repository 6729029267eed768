#pragma once

#include <span>

#include "core/base/random.h"
#include "core/face/layouts/layout.h"

namespace facewire {

// The face at one network update and at the next.
struct FaceStep {
    Weights from;
    Weights to;
};

// At most `count` steps, evenly spread over a recording of about 60 faces a second.
std::vector<FaceStep> stepsOf(std::span<const Weights> faces, std::size_t count);

// Should VRChat interpolate an Int, a viewer sees every pose numbered between two updates. This
// renumbers the poses so that neighbours are alike, then tries `attempts` changes to bring those
// sweeps closer to `steps`. Pose 0 stays where it is.
PoseTable withPosesOrdered(const PoseTable& table, std::span<const FaceStep> steps, int attempts,
                           Random& random);

}  // namespace facewire
