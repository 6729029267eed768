#pragma once

#include "core/avatar/rigging/movement.h"

namespace facewire::rigging {

// Finds the face from its vowels, or else its blink, and moves everything into the face's own
// space: the mouth is the origin, x is the avatar's left, y is up and z is forward. What a model
// file says of its axes is often wrong, so `upInUnity` is only given for an avatar that is set up
// there. Returns that move, or nothing if no shape shows where the face is.
std::optional<Placement> moveIntoFaceSpace(Movements& movements, std::vector<Vec3>& points,
                                           const std::optional<Vec3>& upInUnity);

}  // namespace facewire::rigging
