#pragma once

#include "core/avatar/rigging/measured_face.h"

namespace facewire::rigging {

// Of an eye that a shape hides.
inline constexpr float kHiddenOfShutEye = 0.85F;

struct OwnBlink {
    // A shape for both eyes, a mirrored pair, or a shape for one eye alone. Empty if no shape
    // closes the lids.
    std::vector<const Movement*> shapes;
    bool isSure = false;
};

OwnBlink findOwnBlink(const MeasuredFace& face);

}  // namespace facewire::rigging
