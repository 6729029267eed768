#include "core/live/out/routes/native_route.h"

#include "core/live/out/routes/native_eyes.h"

namespace facewire {

NativeRoute::NativeRoute() : messages_{{"/tracking/face/v1"}} {
    for (const std::string& key : nativeKeys()) {
        keys_.push_back(findExpression(key));
    }
}

std::span<const Message> NativeRoute::messages(const PipelineOutput& output,
                                               const RouteState& /*state*/) {
    const BothSides face(withGazeShapes(output.face));
    FaceBlob blob{};
    for (std::size_t index = 0; index < blob.size(); ++index) {
        if (const std::optional<UnifiedExpression>& key = keys_.at(index)) {
            blob[index] = static_cast<std::uint8_t>(std::lround(key->of(face) * 255));
        }
    }
    messages_[0].value = blob;
    return messages_;
}

}  // namespace facewire
