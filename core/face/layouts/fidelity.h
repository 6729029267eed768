#pragma once

#include <functional>
#include <span>

#include "core/face/layouts/layout.h"

namespace facewire {

// The RMS difference, over all shapes of all faces, between a face and what `code` makes of it.
// In points of 100.
double rmsError(std::span<const Weights> faces, const std::function<Weights(const Weights&)>& code);

// The same for a layout's nearest poses.
double rmsError(std::span<const Weights> faces, const Layout& layout);

}  // namespace facewire
