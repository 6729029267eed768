#include "core/live/in/trackers/vmc.h"

#include <functional>

#include "core/base/text.h"

namespace facewire {
namespace {

constexpr std::string_view kClipPrefix = "BlendShape.";
constexpr std::array<std::string_view, 4> kBoneNames{"Neck", "Head", "LeftEye", "RightEye"};

// A shape that shows less than this may be noise, or a side effect of a preset.
constexpr float kFaintShape = 0.1F;
constexpr double kPlainShapeLeadsFor = 2;

// A sender has eye bones, look shapes or both.
void completeGaze(FaceFrame& frame) {
    if ((frame.channels & gazeChannels()).none()) {
        return;
    }
    frame.channels |= gazeChannels();
    Face& face = frame.face;
    if (std::all_of(face.angles.begin() + angle::LeftEyePitch, face.angles.end(),
                    std::logical_not())) {
        deriveGazeFromShapes(face);
    } else if (std::all_of(&face.weights[shape::EyeLookDownLeft],
                           &face.weights[shape::EyeSquintLeft], std::logical_not())) {
        deriveShapesFromGaze(face);
    }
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
    }
    return address.starts_with("/VMC/") ? MessageFit::Unused : MessageFit::Foreign;
}

FaceFrame VmcReader::frame(double now, StillWatch& watch) {
    const Turn head = turnOf(bones_[Neck] * bones_[Head]);
    const Turn left = turnOf(bones_[LeftEye]);
    const Turn right = turnOf(bones_[RightEye]);
    FaceFrame frame{
        .face = {shapes_,
                 {head.pitch, head.yaw, head.roll, left.pitch, left.yaw, right.pitch, right.yaw}},
        .tracked = isTracking_,
        .isFromCamera = given_.count() >= kLeastValuesOfACamera,
        .channels = given_,
        .tracker = Tracker::Vmc};
    ReadPresets presets = presets_;
    watch.dropStill(now, frame, &presets);
    addPresets(now, presets, frame);
    completeGaze(frame);
    clampToRange(frame.face);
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
    } else if (const std::optional<std::size_t> clip = findPreset(name)) {
        presets_.weights[*clip] = weightOf(message.numbers[0]);
        presets_.given.set(*clip);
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
    const auto index = static_cast<std::size_t>(bone - kBoneNames.begin());
    bones_.at(index) = {q[0], q[1], q[2], q[3]};
    given_ |= index <= Head ? kHeadChannels : channelRange(kFirstGazeChannel, kChannelCount - 1);
    return MessageFit::Taken;
}

// A sender with both kinds says the same twice, and its shapes say it better.
void VmcReader::addPresets(double now, const ReadPresets& presets, FaceFrame& frame) {
    Weights& weights = frame.face.weights;
    Channels leading;
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        if (weights[index] > kFaintShape) {
            plainAt_[index] = now;
        }
        leading[index] = frame.channels[index] &&
                         now - plainAt_[index].value_or(-HUGE_VAL) < kPlainShapeLeadsFor;
    }
    const FaceFrame made = frameOf(presets, leading);
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        if (!leading[index]) {
            weights[index] = std::max(weights[index], made.face.weights[index]);
        }
    }
    frame.channels |= made.channels;
}

}  // namespace facewire
