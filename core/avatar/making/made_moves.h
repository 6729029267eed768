#pragma once

#include "core/avatar/making/made_shapes.h"
#include "core/avatar/rigging/avatar_plan.h"

// How made shapes come into a recipe.
namespace facewire::making {

// The study with the copies of visemes and the halves of the blink among its cast shapes. They are
// ordinary vowels and winks, which must take their turns among the avatar's own. A blink that the
// user has replaced gives no winks.
ModelStudy withMadeStandIns(ModelStudy study, const ShapeChoices& choices);

// Appends the moves of all the other made shapes.
void addMadeMoves(const MadeShapes& made, const CorrectedMatches& matches, Recipe& recipe);

// Only the meshes and the shapes that the recipe moves.
MadeMeshes meshesUsedBy(const Recipe& recipe, const MadeShapes& made);

}  // namespace facewire::making
