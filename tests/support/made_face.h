#pragma once

#include <map>

#include "core/avatar/read/models/model_reader.h"
#include "core/face/recipes/recipe.h"
#include "tests/support/model_builder.h"

// A made-up avatar in metres, with y up, that looks along z. Its left is at positive x.
namespace facewire::test {

// The mesh "Body" has a face of `detail` by `detail` vertices, a head and a trunk, and these
// shapes:
//   vrc.v_aa, vrc.v_ih, vrc.v_ou, vrc.v_e, vrc.v_oh, vrc.v_pp, and their twins あ, い, う, え, お
//   blink, blink_L, blink_R, eye_smile, eye_smile_L, eye_smile_R, eye_half, eye_wide
//   mouth_smile, mouth_frown, brow_up, brow_sad, brow_angry
// and the traps: cat_mouth, mouth_up, face_joy, tears, blush, hide_teeth, look_up, look_down,
// ears_down_L, ears_down_R and breast_size.
TestModel madeFace(int detail = 44);

// The same, with triangles on the face, and a bone beside the mesh so that its path is "Body".
TestModel drawableFace(int detail = 44, const std::string& texture = "");

// Changes to its mesh. A name that it lacks is an error.
Offsets& shapeOf(TestModel& model, const std::string& name);
void removeShapes(TestModel& model, const std::vector<std::string>& names);
void renameShape(TestModel& model, const std::string& name, const std::string& newName);
void copyShape(TestModel& model, const std::string& name, const std::string& newName);

// Written as a GLB and read again.
Model asRead(const TestModel& model);

// The recipe that an export with no corrections would get.
Recipe recipeFor(const Model& model);

// Each blendshape's weight, by its name alone. Those at 0 are left out.
using ShapeWeights = std::map<std::string, float>;
ShapeWeights weightsOf(const Recipe& recipe, const Weights& values);

}  // namespace facewire::test
