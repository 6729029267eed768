#pragma once

#include "core/avatar/write/decoder/parts.h"
#include "core/face/layouts/layout.h"

namespace facewire::avatar {

// A layer a shape, with a state for each of its levels and one that leaves the shape alone.
std::vector<Layer> levelLayers(const Layout& layout, const ShownShapes& shapes);

}  // namespace facewire::avatar
