#pragma once

#include "core/face/recipes/recipe.h"

namespace facewire {

// Something that a performer does, and what a recipe makes of it.
struct Ability {
    Phrase name;
    Feature does;
    std::vector<std::string> shapes{};  // The blendshapes that move, each name once.
    bool usesVrchatLids = false;

    bool works() const { return !shapes.empty() || usesVrchatLids; }
};

// The lids and talk come first. Each is found by trying faces, so it holds for an edited recipe
// too.
std::vector<Ability> abilitiesOf(const Recipe& recipe);

}  // namespace facewire
