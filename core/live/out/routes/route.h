#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <string>
#include <variant>

#include "core/face/layouts/native_keys.h"
#include "core/live/pipeline/output.h"

namespace facewire {

inline constexpr std::string_view kParameterPrefix = "/avatar/parameters/";

// VRChat's native face: one byte for each Unified Expressions key.
using FaceBlob = std::array<std::uint8_t, kNativeKeyCount>;

// One OSC address and its present value.
struct Message {
    // std::monostate is not sent.
    using Value = std::variant<std::monostate, bool, int, float, std::array<float, 4>, FaceBlob>;

    std::string address;
    Value value{};
    bool partOfFace = false;  // These come first, and all travel together if one changes.
    bool alsoInMenu = false;  // The wearer may set it too, so it is not repeated for long.
};

// Finer changes cannot be seen, and VRChat echoes every message that it gets.
inline float weightValue(float weight) {
    return std::round(weight * 1000) / 1000;
}

// What a route needs to know besides the face.
struct RouteState {
    bool active = true;      // False once, with a neutral face, when the bridge pauses or quits.
    bool precise = true;     // The wearer sees the unpacked face.
    bool switchedOn = true;  // Face tracking is on in the avatar's menu.
    bool eyesSwitchedOn = true;    // So is a VRCFaceTracking avatar's own toggle for the eyes.
    bool gazeIsOnlyBones = false;  // The user has chosen so, and the gaze shapes rest.
};

// Turns a face into the messages that one kind of avatar takes.
class Route {
public:
    virtual ~Route() = default;

    // The same addresses in the same order each time. It does not allocate.
    virtual std::span<const Message> messages(const PipelineOutput& output,
                                              const RouteState& state) = 0;

    // Whether VRChat's visemes can play over a tracked mouth, as hybrid lip sync needs.
    virtual bool voiceCanShareMouth() const { return true; }
};

}  // namespace facewire
