#include "core/live/in/trackers/babble.h"

#include "core/base/text.h"

namespace facewire {
namespace {

// Its model reports these two very small, and its own receiver magnifies them so.
constexpr double kLipGain = 4;
constexpr double kLongestStillEyes = 2;

bool startsWith(std::string_view name, std::string_view start) {
    return equalsIgnoringCase(name.substr(0, start.size()), start);
}

bool isOfEyes(std::string_view name) {
    return startsWith(name, "leftEye") || startsWith(name, "rightEye");
}

}  // namespace

MessageFit BabbleReader::hear(double now, const ReceivedMessage& message) {
    const std::string_view name = message.address.substr(1);
    const std::optional<std::size_t> index = findShape(name);
    const bool isCheek = name == "cheekPuffLeft" || name == "cheekPuffRight";
    if (!isCheek && !isOfEyes(name) && !(index && partOf(*index) == FacePart::Mouth)) {
        return name.starts_with("tongue") || name.starts_with("cheekSuck") ? MessageFit::Unused
                                                                           : MessageFit::Foreign;
    }
    if (!message.number) {
        return MessageFit::Damaged;
    }
    const double value = *message.number;
    if (isCheek) {
        cheeks_.at(name.ends_with("Left") ? 0 : 1) = weightOf(value);
        set(shape::CheekPuff, (cheeks_[0] + cheeks_[1]) / 2);
    } else if (index) {
        const bool isLips = *index == shape::MouthFunnel || *index == shape::MouthPucker;
        set(*index, weightOf(value * (isLips ? kLipGain : 1)));
    } else {
        return hearEye(now, name, value);
    }
    return MessageFit::Taken;
}

FaceFrame BabbleReader::frame(double now) const {
    FaceFrame frame{face_};
    frame.isFromCamera = given_.count() >= kLeastValuesOfACamera;
    frame.tracker = Tracker::Babble;
    if (!hasMoved(lids_, now)) {
        frame.channels &= ~kLidChannels;
        frame.face.weights[shape::EyeBlinkLeft] = frame.face.weights[shape::EyeBlinkRight] = 0;
    }
    deriveShapesFromGaze(frame.face);
    return frame;
}

bool BabbleReader::hasMoved(double movedAt, double now) {
    return now - movedAt < kLongestStillEyes;
}

MessageFit BabbleReader::hearEye(double now, std::string_view name, double value) {
    const bool isLeft = startsWith(name, "left");
    const std::string_view part = name.substr(isLeft ? 7 : 8);
    const std::size_t pitch = kShapeCount + (isLeft ? angle::LeftEyePitch : angle::RightEyePitch);
    const std::size_t side = isLeft ? 0 : 1;
    const auto follow = [&](std::size_t channel, float next, double& movedAt) {
        if (given_.test(channel) && next != face_.channel(channel)) {
            movedAt = now;
        }
        set(channel, next);
    };
    if (part == "X") {
        follow(pitch + 1, degreesOfTangent(value), gaze_);
    } else if (part == "Y") {
        follow(pitch, degreesOfTangent(-value), gaze_);
    } else if (part == "Lid") {
        follow(shape::EyeBlinkLeft + side, weightOf(1 - value), lids_);
    } else if (part == "Widen") {
        set(shape::EyeWideLeft + side, weightOf(value));
    } else if (part == "Squint") {
        set(shape::EyeSquintLeft + side, weightOf(value));
    } else {
        return MessageFit::Unused;
    }
    return MessageFit::Taken;
}

void BabbleReader::set(std::size_t channel, float value) {
    face_.channel(channel) = value;
    given_.set(channel);
}

}  // namespace facewire
