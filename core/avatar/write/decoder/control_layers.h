#pragma once

#include "core/avatar/read/gestures/gesture_faces.h"
#include "core/avatar/write/decoder/parts.h"

// The layers that decide when Facewire has the face, and tell VRChat and the avatar.
namespace facewire::avatar {

// In a station that is no seat, as in an MMD world, unless the menu says to track there.
Conditions whenDancing();
Alternatives whenNotDancing();

// The app is running, the menu allows it, and the avatar is not dancing.
Alternatives whenDriving();
Alternatives whenStoodDown();

// On the wearer's own client, while the app sends the 52 floats.
Conditions whenPrecise();
Alternatives whenNotPrecise();

// An Int that is 1 while whenDriving() holds, or 2 if a gesture has the face meanwhile. It is
// cheaper to test, and seen by every controller.
inline constexpr const char* kDriving = "Facewire/Internal/Driving";

Condition whenNotShowing();

Layer statusLayer(const gestures::GestureFaces& faces);

// Clears Active when the app dies, since VRChat would hold its last values for ever.
Layer watchdogLayer();

}  // namespace facewire::avatar
