#pragma once

#include "core/avatar/description.h"
#include "core/avatar/unity/assets.h"

namespace facewire::avatar {

std::string controllerFile(const Controller& controller, const PackageFolder& folder);

}  // namespace facewire::avatar
