#pragma once

#include <cmath>

#include "core/face/face.h"
#include "core/liveliness/easing.h"

namespace facewire {

// Each shape rises, stays for several syncs and falls, in turn: all 52 in under a minute.
inline constexpr double kTestSecondsPerShape = 1.1;

inline std::size_t testedShapeAt(double time) {
    return static_cast<std::size_t>(time / kTestSecondsPerShape) % kShapeCount;
}

inline Face testPatternAt(double time) {
    constexpr double kRamp = 0.3;
    const double into = std::fmod(time, kTestSecondsPerShape);
    Face face;
    face.weights[testedShapeAt(time)] =
        smoothstep(std::min(into, kTestSecondsPerShape - into) / kRamp);
    return face;
}

}  // namespace facewire
