#pragma once

#include "core/settings/folders.h"
#include "ui/model/platform.h"

namespace facewire {

// The real system, for the window.
ui::Platform desktopPlatform(const ConfigFolder& folder);

}  // namespace facewire
