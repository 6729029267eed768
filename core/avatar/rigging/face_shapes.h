#pragma once

#include "core/avatar/read/gestures/gesture_faces.h"
#include "core/avatar/read/models/model_reader.h"
#include "core/avatar/rigging/measured_face.h"

// Which blendshapes a gesture would call an expression, as against clothes, ears or a tail.
namespace facewire::rigging {

gestures::FaceShapes faceShapesOf(const MeasuredFace& face);

// Without geometry: every shape of a mesh that has a viseme, a blink or another known expression.
gestures::FaceShapes faceShapesByNames(const std::vector<ModelMesh>& meshes);

}  // namespace facewire::rigging
