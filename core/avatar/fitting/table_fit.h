#pragma once

#include <functional>
#include <span>

#include "core/avatar/fitting/regions.h"
#include "core/base/random.h"

namespace facewire {

// A table that starts with `anchors` and whose other poses are fitted to `faces` by `rounds` rounds
// of k-means. It has no name, and its poses are in no useful order.
PoseTable fitTable(const Region& region, std::span<const Weights> anchors,
                   std::span<const Weights> faces, int rounds, Random& random);

// So that a shape at rest is really off, and an even face is really even. `otherSide` gives a
// shape's twin, or the shape itself.
void removeNoise(PoseTable& table, const std::function<std::size_t(std::size_t)>& otherSide);

}  // namespace facewire
