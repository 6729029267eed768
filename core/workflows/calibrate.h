#pragma once

#include "core/settings/configuration.h"
#include "core/takes/take.h"

namespace facewire {

enum class CalibrationStep { Neutral, Range, Reset };

// How much of the face the step needs recorded.
double secondsToRecord(CalibrationStep step);

// What the step changes. A recording that is unfit is a UserError with advice.
SettingsChange calibrate(CalibrationStep step, const Take& recording,
                         const Configuration& configuration);

}  // namespace facewire
