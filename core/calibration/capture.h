#pragma once

#include "core/settings/setting.h"
#include "core/settings/settings.h"
#include "core/takes/take.h"

// Each turns a recording of the phone into settings. One that is unfit is a UserError with advice.
namespace facewire {

inline constexpr double kNeutralCaptureSeconds = 2;
inline constexpr double kRangeCaptureSeconds = 10;

// From a resting face that looks ahead. A blink in it does no harm.
SettingValues captureNeutral(const Take& recording);

// From a grimace. Shapes that hardly moved keep the full range.
SettingValues captureRange(const Take& recording, const CalibrationSettings& current);

// The values that undo both.
SettingValues noCalibration();

}  // namespace facewire
