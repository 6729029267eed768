#pragma once

#include <memory>
#include <vector>

#include "core/live/out/routes/avatar_info.h"
#include "core/live/out/routes/route.h"

namespace facewire {

// A number in the type that a parameter takes. Anything else stays as it is.
Message::Value converted(const Message::Value& value, AvatarInput::Type type);

// Another route's parameters, cut down to those that an avatar has, each at the address and in the
// type that the avatar declares.
class FittedRoute : public Route {
public:
    FittedRoute(std::unique_ptr<Route> whole, const std::vector<AvatarInput>& inputs);

    std::span<const Message> messages(const PipelineOutput& output,
                                      const RouteState& state) override;

private:
    struct Origin {
        std::size_t index;
        std::optional<AvatarInput::Type> type;  // Nothing for an address of VRChat's own.
    };

    std::unique_ptr<Route> whole_;
    std::vector<Origin> origins_;
    std::vector<Message> messages_;
};

}  // namespace facewire
