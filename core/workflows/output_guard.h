#pragma once

#include "core/settings/folders.h"

namespace facewire {

// Refuses, as a UserError, a file to write that is one of `inputs` by any name or link, or that is
// part of an avatar or of the configuration folder, which are read without being named.
void requireSafeOutput(const Path& output, const std::vector<Path>& inputs,
                       const ConfigFolder& folder);

}  // namespace facewire
