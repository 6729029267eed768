#include "core/live/in/trackers/vmc.h"

#include <functional>

#include "core/base/text.h"

namespace facewire {
namespace {

constexpr std::string_view kClipPrefix = "BlendShape.";
constexpr std::array<std::string_view, 4> kBoneNames{"Neck", "Head", "LeftEye", "RightEye"};

bool hasFinite(const ReceivedMessage& message, std::size_t count) {
    return message.numbers.size() >= count &&
           std::ranges::all_of(message.numbers.first(count),
                               [](double one) { return std::isfinite(one); });
}

}  // namespace

MessageFit VmcReader::hear(const ReceivedMessage& message) {
    const std::string_view address = message.address;
    if (address == "/VMC/Ext/Blend/Val") {
        return hearBlend(message);
    }
    if (address == "/VMC/Ext/Bone/Pos") {
        return hearBone(message);
    }
    if (address == "/VMC/Ext/Blend/Apply") {
        return MessageFit::EndsFrame;
    }
    // Whether a model is loaded, two numbers on calibration, and whether it is tracked.
    if (address == "/VMC/Ext/OK" && hasFinite(message, 1)) {
        isTracking_ =
            message.numbers[0] != 0 && (message.numbers.size() < 4 || message.numbers[3] != 0);
        return MessageFit::Taken;
    }
    return address.starts_with("/VMC/") ? MessageFit::Unused : MessageFit::Foreign;
}

FaceFrame VmcReader::frame() const {
    FaceFrame frame{{weights()}, isTracking_ && (hasPresets_ || given_.any())};
    frame.isFromCamera = given_.count() >= kLeastValuesOfACamera;
    frame.tracker = Tracker::Vmc;
    frame.channels = hasLids_ ? kAllChannels : ~kLidChannels;
    Face& face = frame.face;
    const Turn head = turnOf(bones_[Neck] * bones_[Head]);
    const Turn left = turnOf(bones_[LeftEye]);
    const Turn right = turnOf(bones_[RightEye]);
    face.angles = {head.pitch, head.yaw, head.roll, left.pitch, left.yaw, right.pitch, right.yaw};
    if (left.pitch == 0 && left.yaw == 0 && right.pitch == 0 && right.yaw == 0) {
        deriveGazeFromShapes(face);
    } else if (std::all_of(&face.weights[shape::EyeLookDownLeft],
                           &face.weights[shape::EyeSquintLeft], std::logical_not())) {
        deriveShapesFromGaze(face);
    }
    clampToRange(face);
    return frame;
}

MessageFit VmcReader::hearBlend(const ReceivedMessage& message) {
    if (!hasFinite(message, 1) || message.number) {
        return MessageFit::Damaged;
    }
    std::string_view name = message.text;
    if (equalsIgnoringCase(name.substr(0, kClipPrefix.size()), kClipPrefix)) {
        name.remove_prefix(kClipPrefix.size());
    }
    if (const std::optional<std::size_t> index = findShape(name)) {
        shapes_[*index] = weightOf(message.numbers[0]);
        given_.set(*index);
        hasLids_ = hasLids_ || isLid(*index);
    } else if (const std::optional<std::size_t> clip = findPreset(name)) {
        presets_[*clip] = weightOf(message.numbers[0]);
        hasPresets_ = true;
        hasLids_ = hasLids_ || (*clip >= preset::Blink && *clip <= preset::BlinkRight);
    } else {
        return MessageFit::Unused;
    }
    return MessageFit::Taken;
}

MessageFit VmcReader::hearBone(const ReceivedMessage& message) {
    const auto bone = std::ranges::find_if(
        kBoneNames, [&](std::string_view name) { return equalsIgnoringCase(name, message.text); });
    if (bone == kBoneNames.end()) {
        return MessageFit::Unused;
    }
    if (!hasFinite(message, 7)) {
        return MessageFit::Damaged;
    }
    const std::span<const double> q = message.numbers.subspan(3);
    const double square = q[0] * q[0] + q[1] * q[1] + q[2] * q[2] + q[3] * q[3];
    if (square < 0.25 || square > 4) {
        return MessageFit::Damaged;
    }
    bones_.at(bone - kBoneNames.begin()) = {q[0], q[1], q[2], q[3]};
    return MessageFit::Taken;
}

// A sender with both kinds says the same twice, so presets count only where no shape moves.
Weights VmcReader::weights() const {
    std::array<bool, 4> partMoves{};
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        partMoves.at(static_cast<std::size_t>(partOf(index))) |= shapes_[index] > 0;
    }
    Weights face = shapesOf(presets_);
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        if (partMoves.at(static_cast<std::size_t>(partOf(index)))) {
            face[index] = shapes_[index];
        }
    }
    return face;
}

}  // namespace facewire
