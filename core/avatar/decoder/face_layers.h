#pragma once

#include "core/avatar/decoder/decoder.h"

namespace facewire::avatar {

// The layers that smooth the face and show it. With the classic layout they serve the wearer
// alone, and let other players see the layers of classicLayers() beneath.
std::vector<Layer> faceLayers(const Layout& layout, const DecoderOptions& options);

}  // namespace facewire::avatar
