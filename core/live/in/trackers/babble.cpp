#include "core/live/in/trackers/babble.h"

#include "core/base/text.h"

namespace facewire {
namespace {

bool startsWith(std::string_view name, std::string_view start) {
    return equalsIgnoringCase(name.substr(0, start.size()), start);
}

bool isOfEyes(std::string_view name) {
    return startsWith(name, "leftEye") || startsWith(name, "rightEye");
}

}  // namespace

MessageFit BabbleReader::hear(const ReceivedMessage& message) {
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
        set(*index, weightOf(value));
    } else {
        return hearEye(name, value);
    }
    return MessageFit::Taken;
}

FaceFrame BabbleReader::frame() const {
    FaceFrame frame{.face = face_, .channels = given_, .tracker = Tracker::Babble};
    frame.isFromCamera = given_.count() >= kLeastValuesOfACamera;
    deriveShapesFromGaze(frame.face);
    // Without eye cameras it may send values for the eyes that never move.
    for (const Channels& part : {kLidChannels, gazeChannels()}) {
        if ((moved_ & part).any()) {
            frame.channels |= part;
        } else {
            frame.channels &= ~part;
            takeChannels(frame.face, {}, part);
        }
    }
    return frame;
}

MessageFit BabbleReader::hearEye(std::string_view name, double value) {
    const bool isLeft = startsWith(name, "left");
    const std::string_view part = name.substr(isLeft ? 7 : 8);
    const std::size_t pitch = kShapeCount + (isLeft ? angle::LeftEyePitch : angle::RightEyePitch);
    const std::size_t side = isLeft ? 0 : 1;
    if (part == "X") {
        set(pitch + 1, degreesOfTangent(value));
    } else if (part == "Y") {
        set(pitch, degreesOfTangent(-value));
    } else if (part == "Lid") {
        set(shape::EyeBlinkLeft + side, weightOf(1 - value));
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
    if (given_[channel] && value != face_.channel(channel)) {
        moved_.set(channel);
    }
    face_.channel(channel) = value;
    given_.set(channel);
}

std::optional<std::string_view> babblePrefixOf(std::string_view address) {
    for (const std::string_view name : {"/cheekPuffLeft", "/cheekPuffRight"}) {
        if (address.ends_with(name)) {
            return address.substr(0, address.size() - name.size());
        }
    }
    return std::nullopt;
}

}  // namespace facewire
