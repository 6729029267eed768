#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace facewire {

// Eases in and out from 0 to 1, and is level outside that.
constexpr float smoothstep(double share) {
    const auto x = static_cast<float>(std::clamp(share, 0., 1.));
    return x * x * (3 - 2 * x);
}

// How far something travels in `time` when its velocity halves every `halfLife`.
inline float coast(float velocity, float halfLife, float time) {
    const float decay = std::numbers::ln2_v<float> / halfLife;
    return velocity / decay * (1 - std::exp(-decay * time));
}

}  // namespace facewire
