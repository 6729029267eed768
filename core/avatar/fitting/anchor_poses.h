#pragma once

#include <vector>

#include "core/avatar/fitting/regions.h"

namespace facewire {

// The poses that a region's table holds whatever it is fitted to, neutral first. They keep the
// promises about lone shapes and pairs, winks and blinks among them.
std::vector<Weights> anchorPoses(const Region& region);

}  // namespace facewire
