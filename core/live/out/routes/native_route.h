#pragma once

#include <vector>

#include "core/live/out/routes/route.h"
#include "core/live/out/routes/unified.h"

namespace facewire {

inline constexpr const char* kNativeFaceAddress = "/tracking/face/v1";

// Of a weight from 0 to 1.
std::uint8_t keyValue(float weight);

// For an avatar that uses VRChat's own face tracking. The blob moves its eyes too, so nothing goes
// beside it.
class NativeRoute : public Route {
public:
    NativeRoute();

    std::span<const Message> messages(const PipelineOutput& output,
                                      const RouteState& state) override;

private:
    std::vector<std::optional<UnifiedExpression>> keys_;
    std::vector<Message> messages_;
};

}  // namespace facewire
