#pragma once

#include <array>
#include <string>
#include <string_view>

// The decoder's parameters beside the packed Ints, which the layout names.
namespace facewire::parameter {

// Ints, in the order of Face::angles.
inline constexpr std::array<std::string_view, 3> kHead{"Facewire/HeadPitch", "Facewire/HeadYaw",
                                                       "Facewire/HeadRoll"};
inline constexpr int kHeadAhead = 128;  // 0, which an unset Int has, is ahead too.
inline constexpr int kHeadSteps = 127;  // To either side.
inline constexpr float kHeadRangeDegrees = 40;

// Synced Bools that the app sets.
inline constexpr std::string_view kActive = "Facewire/Active";
inline constexpr std::string_view kMouthFree = "Facewire/MouthFree";

// The same, of a decoder that plays blinks: the two halves of a BlinkSignal.
inline constexpr std::string_view kBlink = "Facewire/Blink";
inline constexpr std::string_view kBlinkHidesLids = "Facewire/BlinkHidesLids";

// Synced, saved Bools that the menu sets.
inline constexpr std::string_view kEnabled = "Facewire/Enabled";
inline constexpr std::string_view kLipSync = "Facewire/LipSync";
inline constexpr std::string_view kInStations = "Facewire/InStations";

// The same, of an avatar whose hand gestures have expressions.
inline constexpr std::string_view kTrackingWins = "Facewire/TrackingWins";

// Unsynced, and set by the menu for the app to hear: an Int that asks for an action, and saved
// Bools.
inline constexpr std::string_view kCommand = "Facewire/Command";
inline constexpr std::string_view kEyesOff = "Facewire/EyesOff";
inline constexpr std::string_view kMouthOff = "Facewire/MouthOff";
inline constexpr std::string_view kHybrid = "Facewire/Hybrid";

// Unsynced Bools that the app sets.
inline constexpr std::string_view kHeartbeat = "Facewire/Heartbeat";
inline constexpr std::string_view kPrecise = "Facewire/Precise";
inline constexpr double kHeartbeatSeconds = 0.5;

// Unsynced Floats that VRChat's own face tracking sets on every client, from NativeMapping's keys.
inline constexpr std::string_view kNativeSending = "Facewire/Native/Sending";
inline constexpr std::string_view kNativeFreesMouth = "Facewire/Native/FreesMouth";

// An unsynced Bool that nothing sets. Its name, this and an id, tells which export is worn.
inline constexpr std::string_view kExportPrefix = "Facewire/Export/";

// Another, where the gaze shapes turn the eyeballs. The app then keeps the eye bones ahead.
inline constexpr std::string_view kGazeByShapes = "Facewire/GazeByShapes";

// The wearer's unsynced Float for one of ARKit's shapes or a recipe's moves.
inline std::string shapeFloat(std::string_view name) {
    return "Facewire/Shape/" + std::string(name);
}

}  // namespace facewire::parameter
