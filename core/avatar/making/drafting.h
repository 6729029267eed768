#pragma once

#include "core/avatar/making/head.h"

namespace facewire::making {

// The shapes that a face lacks and can have, by their names in
// resources/recipes/made_moves.json. Nothing at all for a face that is not of skin.
std::optional<std::map<std::string, Field>> draftShapes(const Head& head, const OwnFace& face);

}  // namespace facewire::making
