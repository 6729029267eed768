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
// From texts such as "frown=mouth_n". A move may come again for a further shape, or with no name
// for none. Another form is a UserError.
ShapeChoices choicesFromOptions(const std::vector<std::string>& options);

std::string formatChoices(const ShapeChoices& choices);

}  // namespace facewire
