#pragma once

#include <string>

#include "core/avatar/write/description.h"

namespace facewire::avatar {

std::string clipFile(const Clip& clip);

// The avatar mask that lets only the head's muscles through.
std::string headMaskFile();

}  // namespace facewire::avatar
