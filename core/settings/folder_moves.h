#pragma once

#include "core/settings/whole_change.h"

namespace facewire {

// Moves a file or a folder within the configuration folder, and returns where it went. Nothing is
// overwritten: what goes to "deleted" gets a free name there. The move is part of `change`, if
// there is one. A failure is a UserError.
Path moveWithin(const ConfigFolder& folder, const Path& from, const Path& to, WholeChange* change);

}  // namespace facewire
