#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/osc_message.h"

namespace facewire {

// What the trackers that run on a PC have in common.

// How one OSC message stands to a protocol, in rising order.
enum class MessageFit { Foreign, Unused, Taken, EndsFrame, Damaged };

// Fewer values than this may be set by hand, and then a frame rightly repeats for a while.
inline constexpr std::size_t kLeastValuesOfACamera = 20;

inline bool hasFinite(const ReceivedMessage& message, std::size_t count) {
    return message.numbers.size() >= count &&
           std::ranges::all_of(message.numbers.first(count),
                               [](double one) { return std::isfinite(one); });
}

inline float weightOf(double value) {
    return static_cast<float>(std::clamp(value, 0., 1.));
}

// VRCFaceTracking's gaze is a tangent, which counts right and up.
inline float degreesOfTangent(double tangent) {
    return static_cast<float>(std::atan(tangent) * 180 / std::numbers::pi);
}

}  // namespace facewire
