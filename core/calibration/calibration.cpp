#include "core/calibration/calibration.h"

#include <algorithm>
#include <cmath>

namespace facewire {
namespace {

using namespace shape;

// Each pair is one axis. Someone who rests looking down at the phone looks up by doing so less.
constexpr std::array<std::array<std::size_t, 2>, 4> kLookAxes{{{EyeLookDownLeft, EyeLookUpLeft},
                                                               {EyeLookDownRight, EyeLookUpRight},
                                                               {EyeLookInLeft, EyeLookOutLeft},
                                                               {EyeLookInRight, EyeLookOutRight}}};

}  // namespace

Calibration::Calibration(const Settings& settings)
    : settings_(settings.calibration), swapSides_(settings.tracker.swapSides) {
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        const double range = settings_.peak[index] - settings_.rest[index];
        rangeGain_[index] = static_cast<float>(1 / std::max(range, 1 / settings_.maxRangeGain));
    }
}

Face Calibration::apply(const Face& raw) const {
    // Rest and range describe the phone's own values, so they outlive a change of sides.
    Face face = swapSides_ ? mirrored(measured(raw)) : measured(raw);
    tune(face);
    clampToRange(face);
    return face;
}

Face Calibration::measured(const Face& raw) const {
    Face face;
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        face.channel(channel) = raw.channel(channel) - static_cast<float>(settings_.rest[channel]);
    }
    for (const auto& [one, other] : kLookAxes) {
        const float shortOfOne = std::min(0.F, face.weights[one]);
        face.weights[one] -= std::min(0.F, face.weights[other]);
        face.weights[other] -= shortOfOne;
    }
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        face.weights[index] = std::clamp(face.weights[index] * rangeGain_[index], 0.F, 1.F);
    }
    for (float& turn : face.angles) {
        turn -= std::abs(turn) > 180 ? std::copysign(360.F, turn) : 0;
    }
    return face;
}

void Calibration::tune(Face& face) const {
    if (settings_.linkEyes) {
        for (const std::size_t left : {EyeBlinkLeft, EyeSquintLeft, EyeWideLeft}) {
            float& right = face.weights[mirroredShape(left)];
            // The mean would leave both half open when the phone sees only one eye close.
            face.weights[left] = right = isLid(left) ? std::max(face.weights[left], right)
                                                     : (face.weights[left] + right) / 2;
        }
    }
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        const ShapeTuning& tuning = settings_.shapes[index];
        const double beyond = (face.weights[index] - tuning.deadZone) / (1 - tuning.deadZone);
        face.weights[index] =
            tuning.off ? 0 : static_cast<float>(std::max(0., beyond) * tuning.gain);
    }
}

}  // namespace facewire
