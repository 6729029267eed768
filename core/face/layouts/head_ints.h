#pragma once

#include <algorithm>
#include <cmath>

#include "core/face/layouts/parameters.h"

namespace facewire {

inline int headToInt(float degrees) {
    using namespace parameter;
    const float share = std::clamp(degrees / kHeadRangeDegrees, -1.F, 1.F);
    return kHeadAhead + static_cast<int>(std::lround(share * kHeadSteps));
}

inline float headFromInt(int value) {
    using namespace parameter;
    return value == 0 ? 0 : static_cast<float>(value - kHeadAhead) * kHeadRangeDegrees / kHeadSteps;
}

}  // namespace facewire
