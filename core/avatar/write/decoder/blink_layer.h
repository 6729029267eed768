#pragma once

#include "core/avatar/write/decoder/parts.h"

// Plays a blink for each change of a synced Bool, in place of the one that the Ints hold.
namespace facewire::avatar {

Layer blinkLayer();

// To be summed in a Direct tree.
std::vector<AnimatorMotion> blinkTerms();

// The lids as other players see them. `smoothed` follows the Ints, and `unchanged` shows the lids
// as they are. `remembered` only keeps their values, and `shut` only shows them shut.
AnimatorMotion lidsWithBlink(AnimatorMotion smoothed, AnimatorMotion unchanged,
                             AnimatorMotion remembered, AnimatorMotion shut);

}  // namespace facewire::avatar
