#include "core/trackers/live_link.h"

#include <numbers>

namespace facewire {
namespace {

using namespace shape;

constexpr std::array<std::size_t, kShapeCount> kOrder{
    EyeBlinkLeft,      EyeLookDownLeft,    EyeLookInLeft,
    EyeLookOutLeft,    EyeLookUpLeft,      EyeSquintLeft,
    EyeWideLeft,       EyeBlinkRight,      EyeLookDownRight,
    EyeLookInRight,    EyeLookOutRight,    EyeLookUpRight,
    EyeSquintRight,    EyeWideRight,       JawForward,
    JawLeft,           JawRight,           JawOpen,
    MouthClose,        MouthFunnel,        MouthPucker,
    MouthLeft,         MouthRight,         MouthSmileLeft,
    MouthSmileRight,   MouthFrownLeft,     MouthFrownRight,
    MouthDimpleLeft,   MouthDimpleRight,   MouthStretchLeft,
    MouthStretchRight, MouthRollLower,     MouthRollUpper,
    MouthShrugLower,   MouthShrugUpper,    MouthPressLeft,
    MouthPressRight,   MouthLowerDownLeft, MouthLowerDownRight,
    MouthUpperUpLeft,  MouthUpperUpRight,  BrowDownLeft,
    BrowDownRight,     BrowInnerUp,        BrowOuterUpLeft,
    BrowOuterUpRight,  CheekPuff,          CheekSquintLeft,
    CheekSquintRight,  NoseSneerLeft,      NoseSneerRight,
    TongueOut};

// Each rotation is yaw, pitch, roll. The eye that Live Link calls left follows the Right shapes.
constexpr std::size_t kHead = 52;
constexpr std::size_t kRightEye = 55;
constexpr std::size_t kLeftEye = 58;

constexpr float kDegreesPerRadian = 180 / std::numbers::pi_v<float>;

}  // namespace

Face faceFromLiveLink(const LiveLinkValues& values) {
    Face face;
    for (std::size_t position = 0; position < kShapeCount; ++position) {
        face.weights[kOrder[position]] = values[position];
    }
    // The head counts left and up as positive; the eyes count right and down.
    face.angles = {-values[kHead + 1],   -values[kHead],   -values[kHead + 2],
                   values[kLeftEye + 1], values[kLeftEye], values[kRightEye + 1],
                   values[kRightEye]};
    for (float& turn : face.angles) {
        turn *= kDegreesPerRadian;
    }
    clampToRange(face);
    return face;
}

}  // namespace facewire
