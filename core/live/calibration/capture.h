#pragma once

#include "core/live/in/takes/take.h"
#include "core/settings/setting.h"
#include "core/settings/settings.h"

// Each turns a recording of the phone into settings. One that is unfit is a UserError with advice.
namespace facewire {

inline constexpr double kCentreCaptureSeconds = 0.5;
inline constexpr double kNeutralCaptureSeconds = 2;
inline constexpr double kRangeCaptureSeconds = 10;

// From a resting face that looks ahead. A blink in it does no harm.
SettingValues captureNeutral(const Take& recording);

// The same for head and gaze alone, so the face may be doing anything.
SettingValues captureCentre(const Take& recording);

struct CapturedRange {
    SettingValues values;
    std::vector<std::size_t> learnt;
    std::vector<std::size_t> skipped;  // They moved too little, and keep the full range.
    double smilePeak = 0;              // Above rest.
    bool helpsSmile = false;           // It was small, and is magnified more than other shapes.
};

// From a grimace.
CapturedRange captureRange(const Take& recording, const CalibrationSettings& current);

// The values that undo both.
SettingValues noCalibration();

}  // namespace facewire
