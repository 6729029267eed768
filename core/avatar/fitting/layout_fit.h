#pragma once

#include "core/avatar/fitting/pose_order.h"
#include "core/base/progress.h"

namespace facewire {

struct FitEffort {
    std::size_t faces;  // How many variations to fit to.
    int rounds;
    int orderAttempts;
};

// A layout of the fine regions, with the anchor poses, fitted to `faces` and ordered for `steps`.
Layout fitLayout(std::span<const Weights> faces, std::span<const FaceStep> steps,
                 const FitEffort& effort, Random& random, const Progress& progress);

}  // namespace facewire
