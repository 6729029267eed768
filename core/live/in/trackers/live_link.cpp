#include "core/live/in/trackers/live_link.h"

#include <cmath>

#include "core/base/byte_reader.h"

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

constexpr float kDegreesPerHeadUnit = 50;  // As MetaHuman takes it. Only the eyes are in radians.

// Frame, subframe, and the rate as a fraction.
constexpr std::size_t kTimecodeBytes = 16;

bool readArkitHeader(ByteReader& reader) {
    const bool isKnown = reader.bigEndian(1) == kLiveLinkVersion;
    reader.take(reader.bigEndian(4));  // The device's id.
    reader.take(reader.bigEndian(4));  // The subject's name.
    reader.take(kTimecodeBytes);
    return isKnown && !reader.failed();
}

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
    for (std::size_t index = 0; index < kAngleCount; ++index) {
        face.angles[index] *=
            index < angle::LeftEyePitch ? kDegreesPerHeadUnit : kDegreesPerRadian<float>;
    }
    clampToRange(face);
    return face;
}

std::optional<FaceFrame> parseLiveLink(std::string_view packet) {
    ByteReader reader(packet);
    if (!readArkitHeader(reader)) {
        return std::nullopt;
    }
    // Without a face the packet ends here.
    const std::size_t count = reader.left() > 0 ? reader.bigEndian(1) : 0;
    if (count == 0 && reader.left() == 0) {
        return FaceFrame{{}, false};
    }
    LiveLinkValues values{};
    bool isSound = count == values.size();
    for (float& value : values) {
        value = reader.bigEndianFloat();
        isSound = isSound && std::isfinite(value);
    }
    if (!isSound || reader.failed()) {
        return std::nullopt;
    }
    return FaceFrame{faceFromLiveLink(values)};
}

bool isMetaHumanPacket(std::string_view packet) {
    // A rig has far more controls than ARKit has values, whichever header they follow.
    constexpr std::size_t kArkitCount = std::tuple_size_v<LiveLinkValues>;
    if (ByteReader reader(packet); readArkitHeader(reader)) {
        const std::size_t count = reader.bigEndian(1);
        return count > kArkitCount && reader.left() == count * sizeof(float);
    }
    constexpr std::size_t kHeadPoseBytes = 6 * sizeof(float);
    ByteReader reader(packet);
    reader.take(2);                       // The version.
    reader.take(reader.littleEndian(2));  // The subject's id.
    reader.take(kTimecodeBytes);
    const std::size_t count = reader.littleEndian(2);
    return count > kArkitCount && reader.left() == count * 2 + kHeadPoseBytes;
}

}  // namespace facewire
