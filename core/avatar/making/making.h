#pragma once

#include <memory>

#include "core/avatar/making/made_shapes.h"
#include "core/avatar/making/own_face.h"
#include "core/avatar/read/models/model_reader.h"

namespace facewire::making {

// The shapes that the face lacks. `model` was read with its triangles. Null if there are none, as
// for a mask, a robot or a painted face.
std::shared_ptr<const MadeShapes> makeShapes(const Model& model, const OwnFace& face);

// Appends them to the model's meshes, as the build script does to the upload's.
void addToModel(const MadeShapes& made, Model& model);

}  // namespace facewire::making
