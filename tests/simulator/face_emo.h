#pragma once

#include "tests/simulator/prefab.h"

// A FaceEmo with one expression, after the layers that its generator writes.
namespace facewire::simulator {

// Its default face holds this shape at kFaceEmoWeight, and every shape of the avatar's own FX at 0.
inline constexpr const char* kFaceEmoShape = "cheekPuff";
inline constexpr float kFaceEmoWeight = 70;

// The user's own expression is this shape at 100.
inline constexpr const char* kFaceEmoExpression = "users_face";

struct FaceEmo {
    std::string mesh = "Body";
    int leftGesture = 1;              // That shows the expression.
    std::string prefix = "FaceEmo_";  // Of its parameters, all but the bypass.

    // The synced Int that numbers the expression.
    std::string emote() const { return prefix + "SYNC_EM_EMOTE"; }
};

// It blinks with `eyelids`, which its upload takes out of the descriptor.
MergedController faceEmoLayers(const FaceEmo& faceEmo, const Controller& ownFx,
                               const std::string& eyelids);

}  // namespace facewire::simulator
