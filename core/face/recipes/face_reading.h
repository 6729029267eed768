#pragma once

#include "core/face/shapes.h"

namespace facewire {

// What calibration has done to each shape.
struct CalibrationEffect {
    Weights rest{};       // It was taken off.
    Weights addedGain{};  // The shape was then magnified by 1 and this.
};

// What a recipe needs to know of a live face beside its shapes.
struct FaceReading {
    float lipGap = 0;        // Between the lips, scaled to the usual talker.
    float lipsArePosed = 0;  // 1 while they are pursed or stretched on purpose, and not by talk.
    CalibrationEffect calibration{};
};

}  // namespace facewire
