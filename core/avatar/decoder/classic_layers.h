#pragma once

#include "core/avatar/decoder/parts.h"
#include "core/codec/layout.h"

namespace facewire::avatar {

// A layer a shape, with a state for each of its four levels and one that leaves the shape alone.
std::vector<Layer> classicLayers(const Layout& layout, const std::vector<MeshBinding>& meshes);

}  // namespace facewire::avatar
