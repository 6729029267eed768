#pragma once

#include "core/base/progress.h"
#include "core/face/layouts/layout.h"

namespace facewire {

// With the flags, that is 61 bits.
inline constexpr std::size_t kOrdinaryInts = 7;
inline constexpr std::size_t kIntsWithMadeShapes = 8;

// Tables over the recipe's moves, as few as serve them well. An ordinary avatar gets at most
// `ordinaryInts`, and one that was made for tracking up to 12. The same arguments always give the
// same layout. A recipe too large for the form is a UserError.
Layout fitRecipeLayout(const Recipe& recipe, DecoderForm form,
                       std::size_t ordinaryInts = kOrdinaryInts, const Progress& progress = {});

// How many Ints that layout will have. It is quick.
std::size_t intsFor(const Recipe& recipe, DecoderForm form,
                    std::size_t ordinaryInts = kOrdinaryInts);

}  // namespace facewire
