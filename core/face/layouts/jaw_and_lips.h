#pragma once

#include <optional>

#include "core/face/layouts/layout.h"

namespace facewire {

// Where a layout's values have ARKit's jawOpen and the mouthClose that undoes it.
struct JawAndLips {
    std::size_t jaw;
    std::size_t lips;
};

// Nothing for a recipe that lacks either, or whose mouthClose opens the jaw by itself.
std::optional<JawAndLips> jawAndLipsOf(const Layout& layout);

// The values are the layout's. Sharpening and a recipe's strengths treat the two unequally.
Weights withLipsWithinJaw(Weights values, const Layout& layout);

}  // namespace facewire
