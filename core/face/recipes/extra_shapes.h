#pragma once

#include <string>
#include <vector>

#include "core/face/recipes/recipe.h"

// A recipe's extra shapes are expressions with names such as "shape/blush". The exported menu and
// the live face must agree on these names.
namespace facewire {

inline constexpr std::string_view kExtraMotif = "shape/";

// Whether the move is the extra shape of that name, which is in lower case.
bool isExtraNamed(const Move& move, std::string_view blendshape);

std::vector<std::string> extraExpressions(const std::optional<Recipe>& recipe);

}  // namespace facewire
