#pragma once

#include "core/avatar/read/project/project.h"

namespace facewire::project {

// A .mat file, as far as a picture can follow its shader. Nothing if it is not in the project. An
// image that is missing is noted, and keeps the material's name. Failures are UserErrors.
std::optional<Material> readUnityMaterial(const Reference& reference, Project& project);

}  // namespace facewire::project
