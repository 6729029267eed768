#pragma once

#include "core/avatar/read/gestures/gesture_faces.h"
#include "core/avatar/write/decoder/parts.h"

// FaceEmo replaces an avatar's gestures during the upload, so no prefab tells what they show. Its
// parameters do, while the avatar is worn. Without FaceEmo they stay at 0.
namespace facewire::avatar {

// While this Bool is on, FaceEmo shows no face and does not blink. It keeps the name for other
// tools.
inline constexpr const char* kFaceEmoBypass = "CN_FORCE_BYPASS_ENABLE";

// An option of FaceEmo's starts the names of its other parameters with the second.
inline constexpr std::array<const char*, 2> kFaceEmoPrefixes{"", "FaceEmo_"};

// Whether a gesture, or FaceEmo's lock, asks it for one of the user's expressions.
Alternatives whenFaceEmoExpresses(const std::string& prefix, const gestures::GestureFaces& faces);
Alternatives whenFaceEmoRests(const std::string& prefix, const gestures::GestureFaces& faces);

}  // namespace facewire::avatar
