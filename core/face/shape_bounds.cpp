#include "core/face/shape_bounds.h"

#include <algorithm>
#include <cmath>

namespace facewire {

void giveWayToLids(Weights& face, float share) {
    for (std::size_t side = 0; side < 2; ++side) {
        const float room = std::max(0.F, 1 - face[shape::EyeBlinkLeft + side]);
        for (const std::size_t left : {shape::EyeSquintLeft, shape::EyeWideLeft}) {
            float& weight = face[left + side];
            weight = std::lerp(weight, std::min(weight, room), share);
        }
    }
}

void keepLipsWithinJaw(Weights& face) {
    face[shape::MouthClose] = std::min(face[shape::MouthClose], face[shape::JawOpen]);
}

}  // namespace facewire
