#pragma once

#include <string>

#include "core/settings/settings.h"

// A personal layout is fitted to calibrated faces, so another calibration makes it fit less well.
namespace facewire {

// The value for avatar.fit_stamp, when the layout was fitted under these settings.
std::string fitStamp(const std::string& layoutId, const Settings& settings);

// Whether the layout chosen for export was fitted under another calibration than today's.
bool needsNewFit(const Settings& settings);

}  // namespace facewire
