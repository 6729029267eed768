#pragma once

#include "core/avatar/write/decoder/parts.h"

// When Facewire may have the face, and the layer that notices that the app has gone.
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

// Tracking has the face while whenDriving() holds, unless an expression takes it meanwhile.
enum class FaceOwner { Avatar, Tracking, Expression };

// An Int that Status sets to the FaceOwner. It is cheaper to test, and seen by every controller.
inline constexpr const char* kDriving = "Facewire/Internal/Driving";

Condition whenFaceIs(FaceOwner owner);
Condition whenNotShowing();

// Clears Active when the app dies, since VRChat would hold its last values for ever.
Layer watchdogLayer();

}  // namespace facewire::avatar
