#pragma once

#include "core/avatar/read/models/corrections.h"
#include "core/avatar/rigging/model_study.h"
#include "core/base/json.h"

namespace facewire::rigging {

// What the user has put in the place of the automatic shapes, by slot.
using ChosenTargets = std::map<std::size_t, ShapeTargets>;

// ARKit's shapes that the model has move as they are, and the casting stands in for the others,
// except for those that the user has `decided` on. The result always blinks, if only through
// VRChat, and may have no blendshape at all.
Recipe buildRecipe(const std::vector<MeshBinding>& arkit, const ModelStudy& study,
                   const ShapeSet& decided, const ChosenTargets& chosen = {});

// Takes a field of one name or several out of a built-in move, whose other fields are a recipe's.
std::vector<std::string> takeList(Json& entry, const char* key);

}  // namespace facewire::rigging
