#pragma once

#include "core/avatar/write/description.h"
#include "core/avatar/write/unity/assets.h"

namespace facewire::avatar {

std::string controllerFile(const AnimatorController& controller, const PackageFolder& folder);

}  // namespace facewire::avatar
