#pragma once

#include <vector>

#include "core/live/out/routes/route.h"
#include "core/live/out/routes/unified.h"

namespace facewire {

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
