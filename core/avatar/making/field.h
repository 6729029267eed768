#pragma once

#include <algorithm>

#include "core/avatar/read/models/geometry.h"

namespace facewire::making {

// A blendshape with an offset for every point of a Head. An empty one moves nothing.
using Field = std::vector<Vec3>;

Field scaledBy(Field field, float factor);
Field sumOf(Field field, const Field& added, float weight = 1);
float longestIn(const Field& field);

// Rises smoothly from 0 at `from` to 1 at `to`. Either may be the greater.
inline float ramp(float value, float from, float to) {
    const float share = std::clamp((value - from) / (to - from), 0.F, 1.F);
    return share * share * (3 - 2 * share);
}

// Falls smoothly from 1 at a distance of 0, to 0 at 1.
inline float fade(float distance) {
    return ramp(distance, 1, 0);
}

// How far a value lies outside a range.
inline float beyond(float value, float low, float high) {
    return std::max({0.F, low - value, value - high});
}

}  // namespace facewire::making
