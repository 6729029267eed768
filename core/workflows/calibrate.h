#pragma once

#include "core/base/phrase.h"
#include "core/live/in/takes/take.h"
#include "core/settings/configuration.h"

namespace facewire {

enum class CalibrationStep { Centre, Neutral, Range, Reset };

// How much of the face the step needs recorded.
double secondsToRecord(CalibrationStep step);

struct Calibrated {
    SettingsChange change;
    std::vector<Phrase> report{};   // What it learnt and what it skipped, a sentence each.
    std::vector<Phrase> summary{};  // The same for the window, which lists no shapes by name.
};

// A recording that is unfit is a UserError with advice.
Calibrated calibrate(CalibrationStep step, const Take& recording,
                     const Configuration& configuration);

}  // namespace facewire
