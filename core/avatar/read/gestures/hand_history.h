#pragma once

#include <functional>

#include "core/avatar/read/gestures/fx_player.h"
#include "core/avatar/read/gestures/gesture_faces.h"

// A gesture's face can depend on the gestures before it, as when a transition is missing or muted.
namespace facewire::gestures {

// The left hand's shape, then the right's.
using Hands = std::array<std::size_t, 2>;

// How to try an avatar's controller.
struct HandTrial {
    // Sets the parameters of the hands, and nothing else.
    std::function<FxPlayer::Rest(FxPlayer::Rest, const Hands&)> withHands;
    std::function<FxPlayer::Rest(FxPlayer::Rest)> settle;
    std::function<HandsLook(const FxPlayer::Rest&)> lookAt;
};

// The fewest states that tell what the face shows after any order of gestures, starting from
// `idle`. Nothing if that would take too many.
std::optional<std::vector<HandsState>> followEveryOrder(const FxPlayer::Rest& idle,
                                                        const HandTrial& trial);

// For an avatar whose orders cannot be followed: any earlier expression may be left over.
std::vector<HandsState> withoutHistory(const ByHands<std::optional<GestureFace>>& expressions);

}  // namespace facewire::gestures
