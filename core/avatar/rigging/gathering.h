#pragma once

#include "core/avatar/read/models/model_reader.h"
#include "core/avatar/rigging/movement.h"

namespace facewire::rigging {

// The model's expressions. If it has geometry, its shapes are moved into the result, the model is
// scaled to a size of about 1, and shapes that move nothing are left out.
Movements gatherMovements(Model& model);

// What that multiplies the model by.
float unitScale(const ModelGeometry& geometry);

}  // namespace facewire::rigging
