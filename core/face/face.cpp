#include "core/face/face.h"

#include <algorithm>
#include <cmath>

#include "core/base/text.h"

namespace facewire {
namespace {

// Measured on iPhone captures.
constexpr float kPitchPerShape = 30;
constexpr float kYawPerShape = 35.7F;

}  // namespace

FacePart partOf(std::size_t channel) {
    if (channel >= kShapeCount) {
        return channel < kFirstGazeChannel ? FacePart::Head : FacePart::Eyes;
    }
    if (channel <= shape::BrowOuterUpRight) {
        return FacePart::Brows;
    }
    const bool isEye = channel >= shape::EyeBlinkLeft && channel <= shape::EyeWideRight;
    return isEye ? FacePart::Eyes : FacePart::Mouth;
}

Channels channelsOf(FacePart part) {
    static const auto kOfParts = [] {
        std::array<Channels, 4> ofParts;
        for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
            ofParts.at(static_cast<std::size_t>(partOf(channel))).set(channel);
        }
        return ofParts;
    }();
    return kOfParts.at(static_cast<std::size_t>(part));
}

Channels gazeChannels() {
    return channelRange(shape::EyeLookDownLeft, shape::EyeLookUpRight) |
           channelRange(kFirstGazeChannel, kChannelCount - 1);
}

bool hasExpression(const Channels& channels) {
    return (channels & ~gazeChannels() & ~kHeadChannels).any();
}

std::string_view channelName(std::size_t channel) {
    return channel < kShapeCount ? kShapeNames[channel] : kAngleNames[channel - kShapeCount];
}

std::optional<std::size_t> findChannel(std::string_view name) {
    for (std::size_t index = 0; index < kAngleCount; ++index) {
        if (equalsIgnoringCase(name, kAngleNames[index])) {
            return kShapeCount + index;
        }
    }
    return findShape(name);
}

Face mirrored(const Face& face) {
    using namespace angle;
    const Angles& a = face.angles;
    return {mirrored(face.weights),
            {a[HeadPitch], -a[HeadYaw], -a[HeadRoll], a[RightEyePitch], -a[RightEyeYaw],
             a[LeftEyePitch], -a[LeftEyeYaw]}};
}

void clampToRange(Face& face) {
    for (float& weight : face.weights) {
        weight = std::clamp(weight, 0.F, 1.F);
    }
    for (std::size_t index = 0; index < kAngleCount; ++index) {
        float& turn = face.angles[index];
        if (index >= angle::LeftEyePitch) {
            turn = std::clamp(turn, -90.F, 90.F);
        } else if (std::abs(turn) > 180) {
            turn = std::isinf(turn) ? 0 : std::remainder(turn, 360.F);
        }
    }
}

void takeChannels(Face& face, const Face& other, const Channels& channels) {
    if (channels.none()) {
        return;
    }
    for (std::size_t channel = 0; channel < kChannelCount; ++channel) {
        if (channels[channel]) {
            face.channel(channel) = other.channel(channel);
        }
    }
}

void deriveGazeFromShapes(Face& face) {
    using namespace shape;
    const Weights& w = face.weights;
    face.angles[angle::LeftEyePitch] = kPitchPerShape * (w[EyeLookDownLeft] - w[EyeLookUpLeft]);
    face.angles[angle::RightEyePitch] = kPitchPerShape * (w[EyeLookDownRight] - w[EyeLookUpRight]);
    face.angles[angle::LeftEyeYaw] = kYawPerShape * (w[EyeLookInLeft] - w[EyeLookOutLeft]);
    face.angles[angle::RightEyeYaw] = kYawPerShape * (w[EyeLookOutRight] - w[EyeLookInRight]);
}

void deriveShapesFromGaze(Face& face) {
    using namespace shape;
    const auto split = [&](float turn, std::size_t positive, std::size_t negative) {
        face.weights[positive] = std::clamp(turn, 0.F, 1.F);
        face.weights[negative] = std::clamp(-turn, 0.F, 1.F);
    };
    const Angles& a = face.angles;
    split(a[angle::LeftEyePitch] / kPitchPerShape, EyeLookDownLeft, EyeLookUpLeft);
    split(a[angle::RightEyePitch] / kPitchPerShape, EyeLookDownRight, EyeLookUpRight);
    split(a[angle::LeftEyeYaw] / kYawPerShape, EyeLookInLeft, EyeLookOutLeft);
    split(a[angle::RightEyeYaw] / kYawPerShape, EyeLookOutRight, EyeLookInRight);
}

}  // namespace facewire
