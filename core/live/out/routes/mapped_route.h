#pragma once

#include <memory>

#include "core/live/out/routes/native_route.h"

namespace facewire {

// For an avatar that Facewire exported for VRChat's own face tracking. The layout's NativeMapping
// says which keys carry its recipe and its expressions.
class MappedRoute : public Route {
public:
    explicit MappedRoute(std::shared_ptr<const Layout> layout);

    std::span<const Message> messages(const PipelineOutput& output,
                                      const RouteState& state) override;

private:
    FaceBlob blobOf(const PipelineOutput& output);

    std::shared_ptr<const Layout> layout_;
    NativeMapping mapping_;
    NativeRoute plain_;
    std::vector<Message> messages_;
    bool wasSwitchedOn_ = false;
};

}  // namespace facewire
