#pragma once

#include <functional>

#include "core/settings/settings_file.h"

namespace facewire {

// Windows cannot replace a file while another Facewire or a virus scanner is reading it. So a save
// that a command waits for is tried again for a moment, before its UserError is passed on.
void savePatiently(Patience patience, const std::function<void(Patience)>& save);

}  // namespace facewire
