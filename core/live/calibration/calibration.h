#pragma once

#include "core/face/face.h"
#include "core/face/recipes/face_reading.h"
#include "core/face/response_curve.h"
#include "core/face/rotation.h"
#include "core/settings/settings.h"

namespace facewire {

// From a tracker's face to the performer's: rest, range, sides, then the tuning of each shape.
// Rest and range are that tracker's own. With default settings a face passes unchanged.
class Calibration {
public:
    explicit Calibration(const Settings& settings);

    Face apply(const FaceFrame& raw) const;
    Face apply(const Face& raw) const { return apply(FaceFrame{raw}); }

    // The face as the shapes' curves get it: with all but those and the limits applied.
    Face beforeCurves(const FaceFrame& raw) const;

    // Those that have a value afterwards.
    Channels channelsFrom(const Channels& raw) const;

    // What the whole tuning of a shape makes of its measured value.
    float tuned(std::size_t shape, float measured) const;

    // By the performer's sides.
    CalibrationEffect effect(Tracker tracker) const;

    bool operator==(const Calibration&) const = default;

private:
    // What was learnt with one tracker, ready for use.
    struct Scale {
        Face rest;
        Quaternion headFromRest;
        Weights rangeGain{};

        bool operator==(const Scale&) const = default;
    };

    Scale makeScale(Tracker tracker) const;
    const Scale& scaleOf(Tracker tracker) const {
        return scales_.at(static_cast<std::size_t>(tracker));
    }
    static Face measured(const Face& raw, const Scale& scale);
    Face sided(const FaceFrame& raw) const;
    float gained(std::size_t shape, float measured) const;

    CalibrationSettings settings_;
    std::array<Scale, static_cast<std::size_t>(kTrackingPrograms.back()) + 1> scales_;
    std::array<ResponseCurve, kShapeCount> curves_;
    bool swapSides_;
};

// How many times more than other shapes a smile of this range may be magnified.
double smileBoostFor(double range, double maxRangeGain);

}  // namespace facewire
