#pragma once

#include <string>

#include "core/settings/configuration.h"

// A personal layout is fitted to calibrated faces, so another calibration makes it fit less well.
namespace facewire {

// The value for avatar.fit_stamp, when the layout was fitted under these settings.
std::string fitStamp(const std::string& layoutId, const Settings& settings);

// Whether the layout that is sent or exported was fitted under another calibration than today's.
bool needsNewFit(const Configuration& configuration);

// For a personal layout in use that has no stamp, one that says it fits today's calibration.
SettingValues missingFitStamp(const Configuration& configuration);

}  // namespace facewire
