#pragma once

#include "core/avatar/rigging/model_study.h"
#include "core/face/expressions/expression_edits.h"

namespace facewire::expressions {

// The faces that the avatar's artist has made: the clips of its gestures and menus, and its VRM
// presets. A model with none of those gives its shapes of the whole face. Only their names and
// weights are filled in.
Expressions findFaces(const Model& model, const std::optional<project::UnitySetup>& setup,
                      const gestures::FaceShapes& face, const ModelStudy& study);

// The shapes of these names, on every mesh that has one but those of pets.
std::vector<ExpressionShape> shapesNamed(const NamedWeights& weights, const ModelStudy& study);

}  // namespace facewire::expressions
