#pragma once

#include <array>
#include <vector>

#include "core/face/layouts/layout.h"

namespace facewire {

// The shapes that one table drives. A shape's other side is always in the same region.
using Region = std::vector<std::size_t>;
using Regions = std::array<Region, kIntCount>;

// The regions of the stock layout and of personal ones. Each shape is in exactly one.
const Regions& fineRegions();

}  // namespace facewire
