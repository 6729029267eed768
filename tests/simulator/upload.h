#pragma once

#include "tests/simulator/prefab.h"

// What the tools do to an avatar's controllers on the way to VRChat.
namespace facewire::simulator {

// The avatar's own FX has one layer: while GestureLeft is 1, this shape of "Body" is at 70.
inline constexpr const char* kGestureShape = "mouthSmileLeft";
inline constexpr float kGestureValue = 70;
inline constexpr const char* kFaceEmoShape = "cheekPuff";

struct UploadOptions {
    bool writeDefaults = true;  // Of the avatar's own layer.
    bool optimise = false;      // As d4rkAvatarOptimizer's "Combine Motion Time Approximation".
    // Adds a layer like FaceEmo's, at priority 0 and lower in the hierarchy. It holds
    // kFaceEmoShape at kGestureValue until its bypass is set.
    bool faceEmo = false;

    // In place of that one layer. All its states get `writeDefaults`.
    std::optional<Controller> ownFx{};
};

struct Upload {
    Controller fx;
    Controller additive;
};

Upload upload(const Prefab& prefab, const UploadOptions& options);

}  // namespace facewire::simulator
