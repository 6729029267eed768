#pragma once

#include "core/avatar/read/gestures/gesture_faces.h"
#include "core/avatar/write/decoder/parts.h"

// Settles who has the face: tracking, or the avatar's own gestures and blink loop.
namespace facewire::avatar {

// An Int that is 0, or else numbers the held gesture's entry of expressionKinds() from 1.
inline constexpr const char* kGesture = "Facewire/Internal/Gesture";

std::vector<gestures::GestureFace> expressionKinds(const gestures::GestureFaces& faces);

// Values of kGesture.
std::vector<int> gesturesThatStopLipSync(const gestures::GestureFaces& faces);

// Only for an avatar whose gestures have expressions.
Conditions whenGestureWins(const gestures::GestureFaces& faces);
Alternatives whenTrackingWins(const gestures::GestureFaces& faces);

// None for an avatar whose own layers leave the face alone.
std::vector<Layer> gestureLayers(const gestures::GestureFaces& faces);

}  // namespace facewire::avatar
