#pragma once

#include "core/face/face.h"
#include "core/face/response_curve.h"
#include "core/settings/settings.h"

namespace facewire {

// From the phone's face to the performer's: rest, range, sides, then the tuning of each shape.
// With default settings a face passes unchanged.
class Calibration {
public:
    explicit Calibration(const Settings& settings);

    Face apply(const Face& raw) const;

    // The face as the shapes' curves get it: with all but those and the limits applied.
    Face beforeCurves(const Face& raw) const;

    // What the whole tuning of a shape makes of its measured value.
    float tuned(std::size_t shape, float measured) const;

    bool operator==(const Calibration&) const = default;

private:
    Face measured(const Face& raw) const;
    Face sided(const Face& raw) const;
    float gained(std::size_t shape, float measured) const;

    CalibrationSettings settings_;
    Weights rangeGain_{};
    std::array<ResponseCurve, kShapeCount> curves_;
    bool swapSides_;
};

}  // namespace facewire
