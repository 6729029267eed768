#include "core/live/out/routes/fitted_route.h"

#include <algorithm>

namespace facewire {

Message::Value converted(const Message::Value& value, AvatarInput::Type type) {
    const auto convert = [type](const auto& held) -> Message::Value {
        if constexpr (std::is_arithmetic_v<std::decay_t<decltype(held)>>) {
            const auto number = static_cast<float>(held);
            if (type == AvatarInput::Type::Float) {
                return number;
            }
            const auto whole = static_cast<int>(std::lround(number));
            return type == AvatarInput::Type::Int ? Message::Value(whole) : whole != 0;
        } else {
            return held;
        }
    };
    return std::visit(convert, value);
}

FittedRoute::FittedRoute(std::unique_ptr<Route> whole, const std::vector<AvatarInput>& inputs)
    : whole_(std::move(whole)) {
    const std::span<const Message> all = whole_->messages({}, {});
    for (std::size_t index = 0; index < all.size(); ++index) {
        const std::string_view address = all[index].address;
        if (!address.starts_with(kParameterPrefix)) {
            origins_.push_back({index, std::nullopt});
            messages_.push_back(all[index]);
            continue;
        }
        const std::string_view name = address.substr(kParameterPrefix.size());
        const auto input = std::find_if(inputs.begin(), inputs.end(),
                                        [&](const AvatarInput& one) { return one.name == name; });
        if (input != inputs.end()) {
            origins_.push_back({index, input->type});
            messages_.emplace_back(all[index]).address = input->address;
        }
    }
}

std::span<const Message> FittedRoute::messages(const PipelineOutput& output,
                                               const RouteState& state) {
    const std::span<const Message> all = whole_->messages(output, state);
    for (std::size_t index = 0; index < origins_.size(); ++index) {
        const Origin& origin = origins_[index];
        const Message::Value& value = all[origin.index].value;
        messages_[index].value = origin.type ? converted(value, *origin.type) : value;
    }
    return messages_;
}

}  // namespace facewire
