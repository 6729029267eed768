#pragma once

#include "core/live/in/takes/take.h"
#include "core/settings/setting.h"
#include "core/settings/settings.h"

// Each turns a recording into settings: only for the channels that it has, and for the tracker that
// gave each. `chosen` stands in where it names none. One that is unfit is a UserError with advice.
namespace facewire {

inline constexpr double kCentreCaptureSeconds = 0.5;
inline constexpr double kNeutralCaptureSeconds = 2;
inline constexpr double kRangeCaptureSeconds = 10;

// From a resting face that looks ahead. A blink in it does no harm.
SettingValues captureNeutral(const Take& recording, Tracker chosen = Tracker::Phone);

// The same for head and gaze alone, so the face may be doing anything.
SettingValues captureCentre(const Take& recording, Tracker chosen = Tracker::Phone);

struct CapturedRange {
    SettingValues values;
    std::vector<std::size_t> learnt;
    std::vector<std::size_t> skipped;  // They moved too little, and keep the full range.
    double smilePeak = 0;              // Above rest.
    bool helpsSmile = false;           // It was small, and is magnified more than other shapes.
};

// From a grimace.
CapturedRange captureRange(const Take& recording, const CalibrationSettings& current,
                           Tracker chosen = Tracker::Phone);

// The values that undo both, for every tracker.
SettingValues noCalibration();

}  // namespace facewire
