#include "core/live/calibration/calibration.h"

#include <algorithm>
#include <cmath>

#include "core/live/calibration/turns.h"

namespace facewire {
namespace {

using namespace shape;

// Each pair is one axis. Someone who rests looking down at the phone looks up by doing so less.
constexpr std::array<std::array<std::size_t, 2>, 4> kLookAxes{{{EyeLookDownLeft, EyeLookUpLeft},
                                                               {EyeLookDownRight, EyeLookUpRight},
                                                               {EyeLookInLeft, EyeLookOutLeft},
                                                               {EyeLookInRight, EyeLookOutRight}}};

void linkEyes(Face& face) {
    for (const std::size_t left : {EyeBlinkLeft, EyeSquintLeft, EyeWideLeft}) {
        float& right = face.weights[mirroredShape(left)];
        // The mean would leave both half open when the phone sees only one eye close.
        face.weights[left] = right =
            isLid(left) ? std::max(face.weights[left], right) : (face.weights[left] + right) / 2;
    }
}

}  // namespace

Calibration::Calibration(const Settings& settings)
    : settings_(settings.calibration), swapSides_(settings.tracker.swapSides) {
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        const double range = settings_.peak[index] - settings_.rest[index];
        const double mostGain =
            settings_.maxRangeGain * (isSmile(index) ? settings_.smileBoost : 1);
        rangeGain_[index] = static_cast<float>(1 / std::max(range, 1 / mostGain));
        if (const std::string& curve = settings_.shapes[index].curve;
            curve != ShapeTuning().curve) {
            curves_[index] = parseCurve(curve);
        }
    }
    // The lips are shut when these two are equal, and that must outlive the calibration.
    rangeGain_[MouthClose] = rangeGain_[JawOpen];
}

Face Calibration::apply(const Face& raw) const {
    Face face = sided(raw);
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        face.weights[index] = tuned(index, face.weights[index]);
    }
    clampToRange(face);
    return face;
}

Face Calibration::beforeCurves(const Face& raw) const {
    Face face = sided(raw);
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        face.weights[index] = gained(index, face.weights[index]);
    }
    return face;
}

float Calibration::tuned(std::size_t shape, float measured) const {
    const ShapeTuning& tuning = settings_.shapes[shape];
    return static_cast<float>(
        tuning.off ? 0 : std::min(tuning.limit, curves_[shape].at(gained(shape, measured))));
}

float Calibration::gained(std::size_t shape, float measured) const {
    const ShapeTuning& tuning = settings_.shapes[shape];
    const double beyond = (measured - tuning.deadZone) / (1 - tuning.deadZone);
    return static_cast<float>(std::clamp(beyond * tuning.gain, 0., 1.));
}

Face Calibration::sided(const Face& raw) const {
    // Rest and range describe the phone's own values, so they outlive a change of sides.
    Face face = swapSides_ ? mirrored(measured(raw)) : measured(raw);
    if (settings_.linkEyes) {
        linkEyes(face);
    }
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
        turn = unwrappedNear(turn, 0);
    }
    return face;
}

}  // namespace facewire
