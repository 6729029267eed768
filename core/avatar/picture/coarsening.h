#pragma once

#include "core/avatar/picture/puppet.h"

namespace facewire::picture {

// Each copy merges the points of triangles that are too small to see at its size, where they also
// move alike. A dense model is then drawn several times as fast.
void addCoarserCopies(Puppet& puppet);

const Puppet& coarsestFor(const Puppet& puppet, float pixelsHigh);

}  // namespace facewire::picture
