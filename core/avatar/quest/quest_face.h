#pragma once

#include "core/avatar/rigging/model_study.h"
#include "core/face/expressions/expression.h"

namespace facewire {

// The PC avatar's moves, in their order, each with the blendshapes that show it on the Quest
// version, or with none. `own` is what that version would do as an avatar by itself.
Recipe movesOnQuest(Recipe onPc, const Recipe& own, const ModelStudy& quest);

// The same for the avatar's own expressions. Each takes only the room that it needs there.
Expressions expressionsOnQuest(const Expressions& onPc, const ModelStudy& quest);

}  // namespace facewire
