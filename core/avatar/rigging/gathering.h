#pragma once

#include "core/avatar/rigging/face_meshes.h"
#include "core/avatar/rigging/movement.h"

namespace facewire::rigging {

// The model's expressions. If it has geometry, its shapes are moved into the result, the model is
// scaled to a size of about 1, and shapes that move nothing are left out. So are those of a mesh
// that is hidden or apart, unless one goes along with the face's shape of its name.
Movements gatherMovements(Model& model, const FaceMeshes& face);

// What that multiplies the model by.
float unitScale(const ModelGeometry& geometry);

}  // namespace facewire::rigging
