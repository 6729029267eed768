#pragma once

#include <cmath>

namespace facewire {

// The same direction, counted so that it is within half a turn of `other`. Both are in degrees.
inline float unwrappedNear(float degrees, float other) {
    const float gap = degrees - other;
    return std::abs(gap) > 180 ? degrees - 360 * std::round(gap / 360) : degrees;
}

}  // namespace facewire
