#pragma once

#include "core/avatar/read/project/prefab_avatar.h"

namespace facewire::project {

// One model with a mesh for each of the renderers, at the renderer's path. A hidden one keeps only
// the blendshapes that a shown one has too, and no triangles.
Model assembleModel(const std::vector<Renderer>& renderers, ModelDetail detail, Project& project);

}  // namespace facewire::project
