#pragma once

#include <string>
#include <vector>

namespace facewire {

// Blendshapes that make one ARKit shape together.
using ShapeParts = std::vector<std::string>;

// The ways in which an avatar made for Unified Expressions can have an ARKit shape, best first.
// The first is always a single name.
std::vector<ShapeParts> unifiedForms(std::size_t shape);

}  // namespace facewire
