#pragma once

#include "core/avatar/rigging/movement.h"

namespace facewire::rigging {

// The model's own blink, in the face's space: a shape for both eyes, a mirrored pair, or a shape
// for one eye alone. Empty if no shape closes the lids.
std::vector<const Movement*> findOwnBlink(const Movements& movements, std::span<const Vec3> points);

}  // namespace facewire::rigging
