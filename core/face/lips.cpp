#include "core/face/lips.h"

#include <algorithm>

namespace facewire {

float lipGapOf(const Weights& face) {
    float gap = 0;
    for (const std::size_t index : kShapesOfLipGap) {
        gap += shareOfLipGap(index) * face[index];
    }
    return std::max(gap, 0.F);
}

float shapingOfLips(const Weights& face) {
    using namespace shape;
    return std::max({face[MouthPucker], face[MouthFunnel],
                     (face[MouthStretchLeft] + face[MouthStretchRight]) / 2});
}

float poseOfLips(const Weights& face) {
    constexpr float kMostOfAnM = 0.5F;
    constexpr float kLeastOfAKiss = 0.65F;
    return std::clamp((shapingOfLips(face) - kMostOfAnM) / (kLeastOfAKiss - kMostOfAnM), 0.F, 1.F);
}

}  // namespace facewire
