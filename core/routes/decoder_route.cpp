#include "core/routes/decoder_route.h"

#include <cmath>

#include "core/routes/head_ints.h"
#include "core/routes/parameters.h"

namespace facewire {
namespace {

// Finer changes cannot be seen, and VRChat echoes every message that it gets.
constexpr float kWeightSteps = 1000;
constexpr float kStepsPerDegree = 20;

float rounded(float value, float steps) {
    return std::round(value * steps) / steps;
}

}  // namespace

DecoderRoute::DecoderRoute(const Layout& layout) {
    const auto add = [&](std::string_view name, bool partOfFace = false) {
        messages_.push_back({std::string(kParameterPrefix).append(name), {}, partOfFace});
    };
    for (const PoseTable& table : layout.tables) {
        add(table.parameter, true);
    }
    for (const std::string_view name : parameter::kHead) {
        add(name);
    }
    messages_.push_back({"/tracking/eye/LeftRightPitchYaw"});
    messages_.push_back({"/tracking/eye/EyesClosedAmount"});
    for (std::size_t shape = 0; shape < kShapeCount; ++shape) {
        add(parameter::shapeFloat(shape));
    }
    for (const std::string_view name :
         {parameter::kPrecise, parameter::kMouthFree, parameter::kHeartbeat, parameter::kActive}) {
        add(name);
    }
}

std::span<const Message> DecoderRoute::messages(const PipelineOutput& output,
                                                const RouteState& state) {
    auto next = messages_.begin();
    const auto put = [&](const Message::Value& value) { (next++)->value = value; };
    const Angles& angles = output.face.angles;
    const auto gaze = [&](std::size_t index) { return rounded(angles[index], kStepsPerDegree); };

    for (const int pose : output.packed) {
        put(pose);
    }
    for (const std::size_t axis : {angle::HeadPitch, angle::HeadYaw, angle::HeadRoll}) {
        put(headToInt(angles[axis]));
    }
    // Lids held at 0 keep VRChat's own blink from doubling ours. With tracking switched off, the
    // silence hands both look and blink back to VRChat.
    if (state.switchedOn) {
        put(std::array{gaze(angle::LeftEyePitch), gaze(angle::LeftEyeYaw),
                       gaze(angle::RightEyePitch), gaze(angle::RightEyeYaw)});
        put(0.F);
    } else {
        put({});
        put({});
    }
    for (const float weight : output.face.weights) {
        put(rounded(weight, kWeightSteps));
    }
    put(state.active && state.precise && !output.testedShape);
    put(state.active && !output.tracked);
    put(std::fmod(std::floor(output.time / parameter::kHeartbeatSeconds), 2) != 0);
    put(state.active);
    return messages_;
}

}  // namespace facewire
