#include "core/live/out/routes/mapped_route.h"

#include <algorithm>

#include "core/face/layouts/head_ints.h"
#include "core/face/layouts/parameters.h"

namespace facewire {

MappedRoute::MappedRoute(std::shared_ptr<const Layout> layout)
    : layout_(std::move(layout)),
      mapping_(layout_->native.value_or(NativeMapping())),
      messages_{{kNativeFaceAddress}} {
    for (const std::string_view name :
         {parameter::kHead[0], parameter::kHead[1], parameter::kHead[2], parameter::kPrecise}) {
        messages_.push_back({std::string(kParameterPrefix).append(name)});
    }
}

std::span<const Message> MappedRoute::messages(const PipelineOutput& output,
                                               const RouteState& state) {
    auto next = messages_.begin();
    const auto put = [&](const Message::Value& value) { (next++)->value = value; };

    // Any blob holds the gaze, so only silence gives the eyes back to VRChat. It keeps the last
    // blob for a while, which must not leave the lids shut.
    if (state.active && state.switchedOn) {
        put(blobOf(output));
    } else {
        put(wasSwitchedOn_ || !state.active ? Message::Value(FaceBlob()) : Message::Value());
    }
    wasSwitchedOn_ = state.switchedOn;
    for (const std::size_t axis : {angle::HeadPitch, angle::HeadYaw, angle::HeadRoll}) {
        put(headToInt(output.face.angles[axis]));
    }
    put(state.active && state.precise);
    return messages_;
}

FaceBlob MappedRoute::blobOf(const PipelineOutput& output) {
    FaceBlob blob = std::get<FaceBlob>(plain_.messages(output, {}).front().value);
    const Weights values =
        withinRoom(layout_->recipe ? output.moves : output.face.weights, layout_->recipeOrNull(),
                   roomUnder(output.expression, layout_->expressions));
    for (const Carrier& carrier : mapping_.carriers) {
        for (const std::size_t key : carrier.keys) {
            // The gaze's keys also turn the eye bones, for which a tracker may give only angles.
            if (key >= kGazeKeyCount || values[carrier.shape] > 0) {
                blob[key] = keyValue(values[carrier.shape]);
            }
        }
    }
    for (const ExpressionKeys& keys : mapping_.expressions) {
        for (const std::size_t key : keys) {
            blob[key] = 0;
        }
    }
    for (std::size_t index = 0; index < mapping_.expressions.size(); ++index) {
        for (const std::size_t key : mapping_.expressions[index]) {
            blob[key] = std::max(blob[key], keyValue(output.expression.levelOf(index + 1)));
        }
    }
    blob[mapping_.sendingKey] = keyValue(1);
    blob[mapping_.freesMouthKey] = keyValue(output.freesMouth(layout_->voiceOpensMouth) ? 1 : 0);
    blob[mapping_.eyesClosedKey] = keyValue(output.eyesClosedAmount);
    if (mapping_.hasLidBones) {
        blob[kLeftLidKey] = blob[kRightLidKey] = blob[mapping_.eyesClosedKey];
    }
    return blob;
}

}  // namespace facewire
