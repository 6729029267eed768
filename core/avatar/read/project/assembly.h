#pragma once

#include "core/avatar/read/project/prefab_avatar.h"

namespace facewire::project {

// One model with a mesh for each of the renderers, at the renderer's path. The face keeps its place
// in its own model, and all else stands around it as it does in Unity. A hidden mesh keeps only the
// blendshapes that a shown one has too, and no triangles.
Model assembleModel(const PrefabAvatar& avatar, ModelDetail detail, Project& project);

}  // namespace facewire::project
