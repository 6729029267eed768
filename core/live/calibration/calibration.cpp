#include "core/live/calibration/calibration.h"

#include <algorithm>
#include <cmath>

#include "core/live/calibration/turns.h"
#include "core/live/in/trackers/protocols.h"

namespace facewire {
namespace {

using namespace shape;

// Each pair is one axis. Someone who rests looking down at the phone looks up by doing so less.
constexpr std::array<std::array<std::size_t, 2>, 4> kLookAxes{{{EyeLookDownLeft, EyeLookUpLeft},
                                                               {EyeLookDownRight, EyeLookUpRight},
                                                               {EyeLookInLeft, EyeLookOutLeft},
                                                               {EyeLookInRight, EyeLookOutRight}}};

constexpr double kHelpedSmile = 0.8;  // What a small one is magnified to.
constexpr double kMostSmileBoost = 4;

Turn headOf(const Face& face) {
    const Angles& turns = face.angles;
    return {turns[angle::HeadPitch], turns[angle::HeadYaw], turns[angle::HeadRoll]};
}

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
    for (std::size_t index = 0; index < scales_.size(); ++index) {
        const auto tracker = static_cast<Tracker>(index);
        scales_[index] =
            makeScale(tracker == Tracker::Unknown ? trackerOf(settings.tracker.source) : tracker);
    }
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        if (const std::string& curve = settings_.shapes[index].curve;
            curve != ShapeTuning().curve) {
            curves_[index] = parseCurve(curve);
        }
    }
}

Calibration::Scale Calibration::makeScale(Tracker tracker) const {
    const LearntFace& learnt = settings_.learntBy(tracker);
    const auto rangeOf = [&](std::size_t index) { return learnt.peak[index] - learnt.rest[index]; };
    // The setting is the phone's. A program's follows from its smile.
    const double smileBoost =
        tracker == Tracker::Phone
            ? settings_.smileBoost
            : smileBoostFor(std::min(rangeOf(MouthSmileLeft), rangeOf(MouthSmileRight)),
                            settings_.maxRangeGain);
    Scale scale;
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        scale.rest.channel(channel) = static_cast<float>(learnt.rest[channel]);
    }
    scale.headFromRest = inverse(quaternionOf(headOf(scale.rest)));
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        const double mostGain = settings_.maxRangeGain * (isSmile(index) ? smileBoost : 1);
        scale.rangeGain[index] = static_cast<float>(1 / std::max(rangeOf(index), 1 / mostGain));
    }
    // The lips are shut when these two are equal, and that must outlive the calibration.
    scale.rangeGain[MouthClose] = scale.rangeGain[JawOpen];
    return scale;
}

Face Calibration::apply(const FaceFrame& raw) const {
    Face face = sided(raw);
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        face.weights[index] = tuned(index, face.weights[index]);
    }
    clampToRange(face);
    return face;
}

Face Calibration::beforeCurves(const FaceFrame& raw) const {
    Face face = sided(raw);
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        face.weights[index] = gained(index, face.weights[index]);
    }
    return face;
}

Channels Calibration::channelsFrom(const Channels& raw) const {
    if (raw.all()) {
        return raw;
    }
    Channels channels = raw;
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        const std::size_t other = mirroredShape(index);
        const bool isLinked = settings_.linkEyes && partOf(index) == FacePart::Eyes;
        channels[index] = isLinked ? raw[index] || raw[other] : raw[swapSides_ ? other : index];
    }
    return channels;
}

float Calibration::tuned(std::size_t shape, float measured) const {
    const ShapeTuning& tuning = settings_.shapes[shape];
    return static_cast<float>(
        tuning.off ? 0 : std::min(tuning.limit, curves_[shape].at(gained(shape, measured))));
}

CalibrationEffect Calibration::effect(Tracker tracker) const {
    const Scale& scale = scaleOf(tracker);
    CalibrationEffect effect;
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        const std::size_t own = swapSides_ ? mirroredShape(index) : index;
        effect.rest[own] = scale.rest.weights[index];
        effect.addedGain[own] = scale.rangeGain[index] - 1;
    }
    return effect;
}

float Calibration::gained(std::size_t shape, float measured) const {
    const ShapeTuning& tuning = settings_.shapes[shape];
    const double beyond = (measured - tuning.deadZone) / (1 - tuning.deadZone);
    return static_cast<float>(std::clamp(beyond * tuning.gain, 0., 1.));
}

Face Calibration::sided(const FaceFrame& raw) const {
    Face face = measured(raw.face, scaleOf(raw.tracker));
    if (raw.ofSecond.any()) {
        takeChannels(face, measured(raw.face, scaleOf(raw.second)), raw.ofSecond);
    }
    takeChannels(face, {}, ~raw.channels);
    // Rest and range describe the tracker's own values, so they outlive a change of sides.
    if (swapSides_) {
        face = mirrored(face);
    }
    if (settings_.linkEyes) {
        linkEyes(face);
    }
    return face;
}

Face Calibration::measured(const Face& raw, const Scale& scale) {
    Face face;
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        face.channel(channel) = raw.channel(channel) - scale.rest.channel(channel);
    }
    // Seen by a tilted camera, a plain turn of the head changes all three angles.
    if (scale.headFromRest != Quaternion() && raw.angles != scale.rest.angles) {
        const Turn head = turnOf(scale.headFromRest * quaternionOf(headOf(raw)));
        face.angles[angle::HeadPitch] = head.pitch;
        face.angles[angle::HeadYaw] = head.yaw;
        face.angles[angle::HeadRoll] = head.roll;
    }
    for (const auto& [one, other] : kLookAxes) {
        const float shortOfOne = std::min(0.F, face.weights[one]);
        face.weights[one] -= std::min(0.F, face.weights[other]);
        face.weights[other] -= shortOfOne;
    }
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        face.weights[index] = std::clamp(face.weights[index] * scale.rangeGain[index], 0.F, 1.F);
    }
    for (float& turn : face.angles) {
        turn = unwrappedNear(turn, 0);
    }
    return face;
}

double smileBoostFor(double range, double maxRangeGain) {
    const double reached = range * maxRangeGain;
    return reached > 0 ? std::clamp(kHelpedSmile / reached, 1., kMostSmileBoost) : 1;
}

}  // namespace facewire
