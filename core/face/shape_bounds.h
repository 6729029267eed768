#pragma once

#include "core/face/shapes.h"

// Shapes that move the same part of a face add up on an avatar, so some bound others.
namespace facewire {

// The lids, and the shapes that give way to them and so move as quickly.
constexpr bool movesInABlink(std::size_t index) {
    return isLid(index) || (index >= shape::EyeSquintLeft && index <= shape::EyeWideRight);
}

// Takes as much from a squint and from wide eyes as the lids need: with the lid, each adds up to
// no more than one whole closing. `share` is how much of that is done, 0..1.
void giveWayToLids(Weights& face, float share = 1);

// mouthClose undoes what jawOpen does to the lips. Any more would push them through each other.
void keepLipsWithinJaw(Weights& face);

}  // namespace facewire
