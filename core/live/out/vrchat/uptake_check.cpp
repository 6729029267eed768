#include "core/live/out/vrchat/uptake_check.h"

#include "core/face/layouts/parameters.h"

namespace facewire {
namespace {

// An avatar that is loading takes nothing either.
constexpr double kSecondsOfDoubt = 5;
constexpr double kLeastDifference = 0.1;

}  // namespace

void UptakeCheck::compare(double now, std::span<const Message> sent, const ParameterValues& before,
                          const ParameterValues& values) {
    bool differs = false;
    for (const Message& message : sent) {
        if (message.alsoInMenu || !message.address.starts_with(kParameterPrefix)) {
            continue;
        }
        const std::string_view name =
            std::string_view(message.address).substr(kParameterPrefix.size());
        const Message::Value ours = converted(message.value, AvatarInput::Type::Float);
        const auto theirs = values.find(name);
        if (theirs == values.end() || !std::holds_alternative<float>(ours)) {
            continue;
        }
        // A reading is always a moment old, so any value that moves at all is proof enough.
        if (const auto earlier = before.find(name);
            earlier != before.end() && earlier->second != theirs->second) {
            return clear();
        }
        differs = differs || (name != parameter::kHeartbeat &&
                              std::abs(theirs->second - std::get<float>(ours)) > kLeastDifference);
    }
    if (!differs) {
        doubtedSince_.reset();
    } else if (!doubtedSince_) {
        doubtedSince_ = now;
    }
    appliesNothing_ = now - doubtedSince_.value_or(now) >= kSecondsOfDoubt;
}

}  // namespace facewire
