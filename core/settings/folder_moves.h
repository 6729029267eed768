#pragma once

#include "core/settings/folders.h"

namespace facewire {

// Moves a file or a folder within the configuration folder, and returns where it went. Nothing is
// overwritten: what goes to "deleted" gets a free name there. A failure is a UserError.
Path moveWithin(const ConfigFolder& folder, const Path& from, const Path& to);

}  // namespace facewire
