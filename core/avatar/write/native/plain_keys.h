#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/face/recipes/recipe.h"

// What the keys mean when another program, such as VRCFaceTracking, sends a plain tracked face.
namespace facewire::avatar {

// One of ARKit's shapes is the mean of these: one key, or one for each side.
std::vector<std::size_t> keysOfShape(std::size_t arkitShape);

// As a formula of VRChat's.
std::string meanOfKeys(std::span<const std::size_t> keys);

// The formula that gives a move its value, from 0 to 1, as nearly as VRChat's limits allow. A move
// that is simply one of ARKit's shapes gets the mean of that shape's keys.
std::string plainFormula(const Recipe& recipe, std::size_t move);

}  // namespace facewire::avatar
