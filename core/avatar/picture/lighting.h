#pragma once

#include "core/avatar/picture/skeleton.h"

namespace facewire::picture {

// Lights the points by the slope of the triangles around them, and works out how each shape changes
// that. Without a texture, it is all that shows a mouth or a lid.
void addLight(const Portrait& portrait, Puppet& puppet);

}  // namespace facewire::picture
