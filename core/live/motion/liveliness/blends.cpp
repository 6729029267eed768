#include "core/live/motion/liveliness/blends.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace facewire {

float inertialOffset(float offset, float velocity, float duration, float time) {
    const float sign = offset < 0 ? -1 : 1;
    const float x = sign * offset;
    const float towardsZero = std::min(0.F, sign * velocity);
    const float span = towardsZero < 0 ? std::min(duration, -5 * x / towardsZero) : duration;
    if (time >= span) {
        return 0;
    }
    // The quintic in time / span, which stays exact in single precision when the span is tiny.
    const float v = towardsZero * span;
    const float a = std::max(0.F, -8 * v - 20 * x);
    const float fifth = -(a + 6 * v + 12 * x) / 2;
    const float fourth = (3 * a + 16 * v + 30 * x) / 2;
    const float third = -(3 * a + 12 * v + 20 * x) / 2;
    const float t = time / span;
    return sign * (((((fifth * t + fourth) * t + third) * t + a / 2) * t + v) * t + x);
}

float deadHalfLife(float gap, float velocity, float room, const BlendSettings& settings) {
    constexpr float kShortest = 1e-4F;
    if (velocity == 0) {
        return kShortest;
    }
    const float wanted =
        std::max(std::min(gap / velocity, static_cast<float>(settings.maxHalfLife)),
                 static_cast<float>(settings.minHalfLife));
    const float withinRange = room * std::numbers::ln2_v<float> / std::abs(velocity);
    return std::max(kShortest, std::min(wanted, withinRange));
}

}  // namespace facewire
