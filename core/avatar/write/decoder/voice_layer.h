#pragma once

#include "core/avatar/read/gestures/gesture_faces.h"
#include "core/avatar/write/decoder/parts.h"

// Gives the mouth's opening to VRChat's lip sync while the voice is heard. Every client has Voice
// and Viseme in time with the sound, so this takes no synced bit and waits for no sync.
namespace facewire::avatar {

// A Float: tracking's share of the opening.
inline constexpr const char* kTrackedOpening = "Facewire/Internal/TrackedOpening";

// A Bool: Status has turned VRChat's lip sync off.
inline constexpr const char* kMouthTaken = "Facewire/Internal/MouthTaken";

Condition whenVisemeShows(const gestures::GestureFaces& faces);
Condition whenVoiceIsLoud();
Condition whenVoiceIsQuiet();
Conditions whenSilent(const gestures::GestureFaces& faces);

// With `menuKeepsBoth`, the toggle Lip Sync asks for the visemes on top of the tracked mouth.
Layer voiceLayer(const gestures::GestureFaces& faces, bool menuKeepsBoth);

}  // namespace facewire::avatar
