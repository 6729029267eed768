#include "core/routes/decoder_route.h"

#include <cmath>

#include "core/routes/head_ints.h"
#include "core/routes/native_eyes.h"
#include "core/routes/parameters.h"

namespace facewire {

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
    messages_.push_back({kGazeAddress});
    messages_.push_back({kLidsAddress});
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

    for (const int pose : output.packed) {
        put(pose);
    }
    for (const std::size_t axis : {angle::HeadPitch, angle::HeadYaw, angle::HeadRoll}) {
        put(headToInt(angles[axis]));
    }
    // Lids held at 0 keep VRChat's own blink from doubling ours. With tracking switched off, the
    // silence hands both look and blink back to VRChat.
    if (state.switchedOn) {
        put(gazeValue(angles));
        put(0.F);
    } else {
        put({});
        put({});
    }
    for (const float weight : output.face.weights) {
        put(weightValue(weight));
    }
    put(state.active && state.precise && !output.testedShape);
    put(state.active && !output.tracked);
    put(std::fmod(std::floor(output.time / parameter::kHeartbeatSeconds), 2) != 0);
    put(state.active);
    return messages_;
}

}  // namespace facewire
