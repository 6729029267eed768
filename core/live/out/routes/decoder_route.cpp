#include "core/live/out/routes/decoder_route.h"

#include <cmath>

#include "core/face/layouts/head_ints.h"
#include "core/face/layouts/lip_sync.h"
#include "core/face/layouts/parameters.h"
#include "core/live/out/routes/native_eyes.h"

namespace facewire {

DecoderRoute::DecoderRoute(const Layout& layout, bool gazesByShapes)
    : intCount_(layout.tables.size()),
      hasRecipe_(layout.recipe.has_value()),
      hasExpressions_(!layout.expressions.empty()),
      playsBlinks_(playsBlinks(layout.form)),
      hasBlink_(!layout.recipe || hasBlink(*layout.recipe)),
      voiceOpensMouth_(layout.voiceOpensMouth),
      gazesByShapes_(gazesByShapes),
      shapes_(layout.shownShapes()) {
    const auto add = [&](std::string_view name, bool partOfFace = false) {
        messages_.push_back({std::string(kParameterPrefix).append(name), {}, partOfFace});
    };
    for (const PoseTable& table : layout.tables) {
        add(table.parameter, true);
    }
    if (hasExpressions_) {
        add(layout.expressionParameter(), true);
    }
    if (playsBlinks_) {
        add(parameter::kBlink, true);
        add(parameter::kBlinkHidesLids, true);
    }
    for (const std::string_view name : parameter::kHead) {
        add(name);
    }
    messages_.push_back({kGazeAddress});
    messages_.push_back({kLidsAddress});
    for (const std::size_t shape : shapes_) {
        add(parameter::shapeFloat(layout.nameOf(shape)));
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

    for (const int pose : std::span(output.packed).first(intCount_)) {
        put(pose);
    }
    if (hasExpressions_) {
        put(static_cast<int>(output.expression.to));
    }
    if (playsBlinks_) {
        put(output.blinkSignal.toggle);
        put(output.blinkSignal.hidesLids);
    }
    for (const std::size_t axis : {angle::HeadPitch, angle::HeadYaw, angle::HeadRoll}) {
        put(headToInt(angles[axis]));
    }
    // Bones that got no message would look about by themselves.
    const Angles ofBones = gazesByShapes_ && !state.gazeIsOnlyBones ? Angles() : angles;
    // Any amount for the lids, even 0, keeps VRChat's own blink from doubling ours. With tracking
    // switched off, or no blink of ours, the silence hands them back to VRChat.
    put(state.switchedOn && !output.eyesAreOff ? gazeValue(ofBones) : Message::Value());
    put(state.switchedOn && hasBlink_ ? weightValue(output.eyesClosedAmount) : Message::Value());
    for (const std::size_t shape : shapes_) {
        put(weightValue((hasRecipe_ ? output.moves : output.face.weights)[shape]));
    }
    put(state.active && state.precise && !output.testedShape);
    put(state.active && output.freesMouth(voiceOpensMouth_));
    put(std::fmod(std::floor(output.time / parameter::kHeartbeatSeconds), 2) != 0);
    put(state.active);
    return messages_;
}

}  // namespace facewire
