#pragma once

#include "core/avatar/read/project/project.h"

namespace facewire::project {

// Gives a mesh of `asset` the project's materials: those that a prefab has `chosen`, else those
// that the model's import settings name, else its own with their images found. What is missing is
// noted.
void dressMesh(Surface& surface, const std::vector<Reference>& chosen, const ModelAsset& asset,
               Project& project);

}  // namespace facewire::project
