#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/face/recipes/slots.h"

namespace facewire {

// The names of the blendshapes that the user has chosen, by slot.
using ShapeChoices = std::map<std::size_t, std::vector<std::string>>;

inline constexpr std::size_t kMaxChosenShapes = 8;

// The text of the setting avatar.choices: {"smile": ["にやり"], "squint": []}. Text of another form
// is a UserError.
ShapeChoices parseChoices(const std::string& text);
std::string formatChoices(const ShapeChoices& choices);

}  // namespace facewire
