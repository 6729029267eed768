#pragma once

#include "core/base/json.h"
#include "core/face/recipes/recipe.h"

// The format is in docs/reference/recipes.md. `origin` names the text in messages. Failures are
// UserErrors.
namespace facewire {

inline constexpr std::size_t kMaxRecipeBytes = std::size_t{1} << 20U;
inline constexpr std::size_t kMaxShapesOfMove = 64;

// Laid out for a person to edit, with a final newline.
std::string formatRecipe(const Recipe& recipe);

// Numbers are rounded to thousandths, so a recipe is the same after any trip through text.
Recipe recipeFromJson(const Json& document, const std::string& origin);
Recipe parseRecipe(std::string_view text, const std::string& origin);
Recipe readRecipe(const Path& path);

// One entry of "moves". Its "minus" may name those of `earlier`.
Move moveFromJson(const Json& entry, const std::vector<Move>& earlier, const std::string& origin);

}  // namespace facewire
