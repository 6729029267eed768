#pragma once

#include "core/face/shapes.h"
#include "core/settings/settings.h"

namespace facewire {

// How surely the lids wink, rather than close unevenly, 0..1.
float winkShare(const Weights& face);

// Makes the face as expressive, and its two sides as alike, as the user wants.
void applyManner(Weights& face, const MannerSettings& manner);

}  // namespace facewire
