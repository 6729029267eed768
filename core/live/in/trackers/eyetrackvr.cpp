#include "core/live/in/trackers/eyetrackvr.h"

namespace facewire {
namespace {

// What it sends for the height of an eye that it has not seen yet.
constexpr double kUnseenHeight = 621;

}  // namespace

MessageFit EyeTrackVrReader::hear(const ReceivedMessage& message) {
    struct Address {
        std::string_view text;
        Eyes eyes;
        Measure measure;
    };
    // Whatever their names promise, its lids are plain openness, from 0 to 1.
    static constexpr auto kAddresses = std::to_array<Address>({
        {"/tracking/eye/EyesClosedAmount", Eyes::Both, Measure::Closedness},
        {"/avatar/parameters/LeftEyeLidExpandedSqueeze", Eyes::Left, Measure::Openness},
        {"/avatar/parameters/RightEyeLidExpandedSqueeze", Eyes::Right, Measure::Openness},
        {"/avatar/parameters/LeftEyeX", Eyes::Left, Measure::Rightwards},
        {"/avatar/parameters/RightEyeX", Eyes::Right, Measure::Rightwards},
        {"/avatar/parameters/EyesY", Eyes::Both, Measure::Upwards},
        {"/avatar/parameters/v2/EyeLid", Eyes::Both, Measure::Openness},
        {"/avatar/parameters/v2/EyeLidLeft", Eyes::Left, Measure::Openness},
        {"/avatar/parameters/v2/EyeLidRight", Eyes::Right, Measure::Openness},
        {"/avatar/parameters/v2/EyeX", Eyes::Both, Measure::Rightwards},
        {"/avatar/parameters/v2/EyeLeftX", Eyes::Left, Measure::Rightwards},
        {"/avatar/parameters/v2/EyeRightX", Eyes::Right, Measure::Rightwards},
        {"/avatar/parameters/v2/EyeY", Eyes::Both, Measure::Upwards},
        {"/avatar/parameters/v2/EyeLeftY", Eyes::Left, Measure::Upwards},
        {"/avatar/parameters/v2/EyeRightY", Eyes::Right, Measure::Upwards},
    });
    const std::string_view address = message.address;
    if (address == "/tracking/eye/LeftRightVec") {
        return hearDirections(message);
    }
    const auto known = std::ranges::find(kAddresses, address, &Address::text);
    if (known == kAddresses.end()) {
        const bool isItsOwn = address == "/avatar/parameters/EyesDilation" ||
                              address == "/avatar/parameters/v2/PupilDilation" ||
                              address.starts_with("/command/");
        return isItsOwn ? MessageFit::Unused : MessageFit::Foreign;
    }
    if (!message.number) {
        return MessageFit::Damaged;
    }
    take(known->eyes, known->measure, *message.number);
    return MessageFit::Taken;
}

FaceFrame EyeTrackVrReader::frame() const {
    FaceFrame frame{.face = face_, .channels = given_, .tracker = Tracker::EyeTrackVr};
    // Until it has seen the other eye, that one goes along.
    const Face otherSide = {
        mirrored(face_.weights),
        {0, 0, 0, face_.angles[angle::RightEyePitch], face_.angles[angle::RightEyeYaw],
         face_.angles[angle::LeftEyePitch], face_.angles[angle::LeftEyeYaw]}};
    takeChannels(frame.face, otherSide, ~given_);
    deriveShapesFromGaze(frame.face);
    for (const Channels& part : {kLidChannels, gazeChannels()}) {
        if ((given_ & part).any()) {
            frame.channels |= part;
        }
    }
    return frame;
}

// Three numbers for each eye: right, up and forwards.
MessageFit EyeTrackVrReader::hearDirections(const ReceivedMessage& message) {
    if (!hasFinite(message, 6) || message.numbers[2] <= 0 || message.numbers[5] <= 0) {
        return MessageFit::Damaged;
    }
    for (const Eyes eye : {Eyes::Left, Eyes::Right}) {
        const std::span<const double> way = message.numbers.subspan(eye == Eyes::Left ? 0 : 3);
        if (way[1] != kUnseenHeight) {
            take(eye, Measure::Rightwards, way[0] / way[2]);
            take(eye, Measure::Upwards, way[1] / way[2]);
        }
    }
    return MessageFit::Taken;
}

void EyeTrackVrReader::take(Eyes eyes, Measure measure, double value) {
    for (const Eyes eye : {Eyes::Left, Eyes::Right}) {
        if (eyes != eye && eyes != Eyes::Both) {
            continue;
        }
        const bool isLeft = eye == Eyes::Left;
        std::size_t channel = isLeft ? shape::EyeBlinkLeft : shape::EyeBlinkRight;
        float taken = weightOf(measure == Measure::Openness ? 1 - value : value);
        if (measure == Measure::Rightwards) {
            channel = kShapeCount + (isLeft ? angle::LeftEyeYaw : angle::RightEyeYaw);
            taken = degreesOfTangent(value);
        } else if (measure == Measure::Upwards) {
            channel = kShapeCount + (isLeft ? angle::LeftEyePitch : angle::RightEyePitch);
            taken = degreesOfTangent(-value);
        }
        face_.channel(channel) = taken;
        given_.set(channel);
    }
}

}  // namespace facewire
