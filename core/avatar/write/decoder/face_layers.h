#pragma once

#include "core/avatar/write/decoder/decoder.h"
#include "core/avatar/write/decoder/parts.h"

namespace facewire::avatar {

// The layers that smooth the face and show it. In the form of states they serve the wearer alone,
// and let other players see the layers of levelLayers() beneath.
std::vector<Layer> faceLayers(const Layout& layout, const ShownShapes& shapes,
                              const DecoderOptions& options);

}  // namespace facewire::avatar
