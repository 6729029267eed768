#pragma once

#include "core/face/face.h"
#include "core/settings/settings.h"

namespace facewire {

// From the phone's face to the performer's: rest, range, sides, then the tuning of each shape.
// With default settings a face passes unchanged.
class Calibration {
public:
    explicit Calibration(const Settings& settings);

    Face apply(const Face& raw) const;

    bool operator==(const Calibration&) const = default;

private:
    Face measured(const Face& raw) const;
    void tune(Face& face) const;

    CalibrationSettings settings_;
    Weights rangeGain_{};
    bool swapSides_;
};

}  // namespace facewire
