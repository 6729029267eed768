#pragma once

#include "core/avatar/picture/puppet.h"

namespace facewire::picture {

// Merges the points of triangles that are too small to see in a picture of that height, where they
// also move alike. A dense model is then drawn several times as fast.
void coarsen(Puppet& puppet, int pictureHeight);

}  // namespace facewire::picture
