#pragma once

#include <functional>

#include "core/face/face.h"
#include "tests/support/made_face.h"

// Judges a recipe by how it moves the mesh, and hides from it all but that.
namespace facewire::test {

using Pose = std::initializer_list<std::pair<std::size_t, float>>;

ShapeWeights shownFor(const Recipe& recipe, Pose pose);

// Each vertex's offset.
using Motion3 = std::vector<Vec3>;
Motion3 motionOf(const Model& model, const ShapeWeights& weights);

// The size of their difference, as a share of the size of `expected`.
float mismatch(const Motion3& motion, const Motion3& expected);

// Keeps the names of visemes alone, and no clip but theirs.
Model withNumbersForNames(Model model);

struct Disguise {
    std::string name;
    std::function<Vec3(const Vec3&)> turn;
    bool swapsSides = false;
};

// Other sides, scales and axes.
std::vector<Disguise> disguises();
Model disguised(Model model, const Disguise& disguise);

}  // namespace facewire::test
