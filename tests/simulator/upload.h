#pragma once

#include "tests/simulator/face_emo.h"
#include "tests/simulator/own_face.h"

// What the tools do to an avatar's controllers on the way to VRChat.
namespace facewire::simulator {

// The avatar's own FX has one layer: while GestureLeft is 1, this shape of "Body" is at 70.
inline constexpr const char* kGestureShape = "mouthSmileLeft";
inline constexpr float kGestureValue = 70;

struct UploadOptions {
    bool writeDefaults = true;  // Of the avatar's own layer.
    bool optimise = false;      // As d4rkAvatarOptimizer's "Combine Motion Time Approximation".
    std::optional<FaceEmo> faceEmo{};  // At priority 0, and lower in the hierarchy.

    // In place of that one layer. All its states get `writeDefaults`.
    std::optional<Controller> ownFx{};

    FaceDescriptor descriptor{};
};

struct Upload {
    Controller fx;
    Controller additive;
    std::map<std::string, ExpressionParameter> parameters;
    FaceDescriptor descriptor;
};

Upload upload(const Prefab& prefab, const UploadOptions& options);

}  // namespace facewire::simulator
