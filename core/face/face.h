#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <optional>
#include <string_view>

#include "core/face/shapes.h"

namespace facewire {

template <typename Number>
inline constexpr Number kDegreesPerRadian = 180 / std::numbers::pi_v<Number>;

// Indices into Face::angles, in degrees. Positive is down, the performer's right, and a tilt
// towards the left shoulder. The eyes turn relative to the head.
namespace angle {
enum Index : std::size_t {
    HeadPitch,
    HeadYaw,
    HeadRoll,
    LeftEyePitch,
    LeftEyeYaw,
    RightEyePitch,
    RightEyeYaw,
};
}  // namespace angle

inline constexpr std::size_t kAngleCount = 7;
inline constexpr std::array<std::string_view, kAngleCount> kAngleNames{
    "headPitch",  "headYaw",       "headRoll",   "leftEyePitch",
    "leftEyeYaw", "rightEyePitch", "rightEyeYaw"};
using Angles = std::array<float, kAngleCount>;

// Filters treat a face as one row of channels: the shapes, then the angles.
inline constexpr std::size_t kChannelCount = kShapeCount + kAngleCount;
inline constexpr std::size_t kFirstGazeChannel = kShapeCount + angle::LeftEyePitch;

// The turn that counts as much as a whole shape wherever channels are compared.
inline constexpr float kDegreesPerUnit = 40;

// The default is neutral.
struct Face {
    Weights weights{};
    Angles angles{};

    float& channel(std::size_t index) {
        return index < kShapeCount ? weights[index] : angles[index - kShapeCount];
    }
    float channel(std::size_t index) const {
        return index < kShapeCount ? weights[index] : angles[index - kShapeCount];
    }
    bool operator==(const Face&) const = default;
};

using Channels = std::bitset<kChannelCount>;

// From `first` to `last`, both included.
constexpr Channels channelRange(std::size_t first, std::size_t last) {
    return {(2ULL << last) - (1ULL << first)};
}

inline constexpr Channels kAllChannels = channelRange(0, kChannelCount - 1);
inline constexpr Channels kLidChannels = channelRange(shape::EyeBlinkLeft, shape::EyeBlinkRight);
inline constexpr Channels kHeadChannels = channelRange(kShapeCount, kFirstGazeChannel - 1);

// What measures a face. Each has a calibration of its own. A take does not say, and is read as
// coming from the tracker that is chosen.
enum class Tracker : std::uint8_t { Unknown, Phone, Vmc, FoxyFace, Babble, EyeTrackVr };
inline constexpr std::array kTrackingPrograms{Tracker::Vmc, Tracker::FoxyFace, Tracker::Babble,
                                              Tracker::EyeTrackVr};

// Into kTrackingPrograms.
constexpr std::size_t programIndex(Tracker program) {
    return static_cast<std::size_t>(program) - static_cast<std::size_t>(kTrackingPrograms.front());
}

// What a tracker reports. The face means nothing when `tracked` is false.
struct FaceFrame {
    Face face;
    bool tracked = true;
    // This tracker may show a lost face only by repeating its last values.
    bool repeatsWhenLost = false;
    // A camera made it, so values that stay exactly the same mean that the tracker hangs.
    bool isFromCamera = false;

    // Those that the tracker sends and has not lost. The others are 0.
    Channels channels = kAllChannels;
    Tracker tracker = Tracker::Unknown;
    int sender = 0;  // Differs between two devices.

    // In a frame that two trackers make together: what the second one gives.
    Channels ofSecond{};
    Tracker second = Tracker::Unknown;

    Tracker trackerOf(std::size_t channel) const { return ofSecond[channel] ? second : tracker; }
};

// The cheeks and the nose count as mouth; gaze counts as eyes.
enum class FacePart { Eyes, Brows, Mouth, Head };
FacePart partOf(std::size_t channel);
Channels channelsOf(FacePart part);

// The eyeLook shapes and the eyes' angles.
Channels gazeChannels();

// Whether any of them is a shape that makes an expression, and no turn of the head or the eyes.
bool hasExpression(const Channels& channels);

constexpr float channelScale(std::size_t channel) {
    return channel < kShapeCount ? 1 : kDegreesPerUnit;
}

std::string_view channelName(std::size_t channel);
std::optional<std::size_t> findChannel(std::string_view name);

Face mirrored(const Face& face);

// Weights into 0..1 and the eyes into ±90 degrees. The head wraps round at ±180.
void clampToRange(Face& face);

// Gives `face` these channels of `other`.
void takeChannels(Face& face, const Face& other, const Channels& channels);

// For a source that has only the eyeLook shapes, or only the eye angles.
void deriveGazeFromShapes(Face& face);
void deriveShapesFromGaze(Face& face);

}  // namespace facewire
