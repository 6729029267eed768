#include "core/live/out/routes/native_route.h"

#include <algorithm>

#include "core/live/out/routes/native_eyes.h"

namespace facewire {

std::uint8_t keyValue(float weight) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(weight, 0.F, 1.F) * 255));
}

NativeRoute::NativeRoute() : messages_{{kNativeFaceAddress}} {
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
            blob[index] = keyValue(key->of(face));
        }
    }
    messages_[0].value = blob;
    return messages_;
}

}  // namespace facewire
