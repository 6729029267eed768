#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

namespace facewire {

inline constexpr std::size_t kShapeCount = 52;

// ARKit's blendshapes, as indices into Weights. Left is the performer's own left.
namespace shape {
enum Index : std::size_t {
    BrowDownLeft,
    BrowDownRight,
    BrowInnerUp,
    BrowOuterUpLeft,
    BrowOuterUpRight,
    CheekPuff,
    CheekSquintLeft,
    CheekSquintRight,
    EyeBlinkLeft,
    EyeBlinkRight,
    EyeLookDownLeft,
    EyeLookDownRight,
    EyeLookInLeft,
    EyeLookInRight,
    EyeLookOutLeft,
    EyeLookOutRight,
    EyeLookUpLeft,
    EyeLookUpRight,
    EyeSquintLeft,
    EyeSquintRight,
    EyeWideLeft,
    EyeWideRight,
    JawForward,
    JawLeft,
    JawOpen,
    JawRight,
    MouthClose,
    MouthDimpleLeft,
    MouthDimpleRight,
    MouthFrownLeft,
    MouthFrownRight,
    MouthFunnel,
    MouthLeft,
    MouthLowerDownLeft,
    MouthLowerDownRight,
    MouthPressLeft,
    MouthPressRight,
    MouthPucker,
    MouthRight,
    MouthRollLower,
    MouthRollUpper,
    MouthShrugLower,
    MouthShrugUpper,
    MouthSmileLeft,
    MouthSmileRight,
    MouthStretchLeft,
    MouthStretchRight,
    MouthUpperUpLeft,
    MouthUpperUpRight,
    NoseSneerLeft,
    NoseSneerRight,
    TongueOut,
};
}  // namespace shape

inline constexpr std::array<std::string_view, kShapeCount> kShapeNames{
    "browDownLeft",      "browDownRight",      "browInnerUp",         "browOuterUpLeft",
    "browOuterUpRight",  "cheekPuff",          "cheekSquintLeft",     "cheekSquintRight",
    "eyeBlinkLeft",      "eyeBlinkRight",      "eyeLookDownLeft",     "eyeLookDownRight",
    "eyeLookInLeft",     "eyeLookInRight",     "eyeLookOutLeft",      "eyeLookOutRight",
    "eyeLookUpLeft",     "eyeLookUpRight",     "eyeSquintLeft",       "eyeSquintRight",
    "eyeWideLeft",       "eyeWideRight",       "jawForward",          "jawLeft",
    "jawOpen",           "jawRight",           "mouthClose",          "mouthDimpleLeft",
    "mouthDimpleRight",  "mouthFrownLeft",     "mouthFrownRight",     "mouthFunnel",
    "mouthLeft",         "mouthLowerDownLeft", "mouthLowerDownRight", "mouthPressLeft",
    "mouthPressRight",   "mouthPucker",        "mouthRight",          "mouthRollLower",
    "mouthRollUpper",    "mouthShrugLower",    "mouthShrugUpper",     "mouthSmileLeft",
    "mouthSmileRight",   "mouthStretchLeft",   "mouthStretchRight",   "mouthUpperUpLeft",
    "mouthUpperUpRight", "noseSneerLeft",      "noseSneerRight",      "tongueOut"};

// Each 0..1.
using Weights = std::array<float, kShapeCount>;

// Accepts any letter case, and "_L" or "_R" for a side.
std::optional<std::size_t> findShape(std::string_view name);

// The same shape on the other side, or the shape itself if it has no side.
std::size_t mirroredShape(std::size_t shape);
// Whether it is one of a pair. In jawLeft and mouthLeft the word is a direction instead.
bool hasSide(std::size_t shape);
Weights mirrored(const Weights& weights);

constexpr bool isLid(std::size_t index) {
    return index == shape::EyeBlinkLeft || index == shape::EyeBlinkRight;
}

constexpr bool isSmile(std::size_t index) {
    return index == shape::MouthSmileLeft || index == shape::MouthSmileRight;
}

inline constexpr std::size_t kEyeLookCount = 8;

constexpr bool isEyeLook(std::size_t index) {
    return index >= shape::EyeLookDownLeft && index <= shape::EyeLookUpRight;
}

}  // namespace facewire
