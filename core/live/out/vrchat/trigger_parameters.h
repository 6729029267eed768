#pragma once

#include <functional>

#include "core/live/out/routes/avatar_info.h"
#include "core/live/out/routes/route.h"
#include "core/settings/actions/parameter_change.h"

namespace facewire {

// Sets the avatar's own parameters while triggers are on, and then puts back what they were. They
// belong to the wearer, so they are sent only at those two moments.
class TriggerParameters {
public:
    using Send = std::function<void(const Message&)>;

    explicit TriggerParameters(Send send) : send_(std::move(send)) {}

    void configure(const ShowSettings& show, const AvatarInfo& avatar);
    void hear(std::string_view parameter, double value);
    void follow(const std::array<bool, kTriggerNames.size()>& triggered);

    // Another avatar is worn, and has nothing to put back.
    void forget();

    // The names that the avatar is known not to have.
    std::vector<std::string> missing() const;

private:
    struct Target {
        std::optional<ParameterChange> change;
        Message message;  // Without an address if the avatar lacks the parameter.
        AvatarInput::Type type = AvatarInput::Type::Bool;
        float usual = 0;
        bool isSet = false;
    };

    void set(Target& target, bool on);

    Send send_;
    std::array<Target, kTriggerNames.size()> targets_;
};

}  // namespace facewire
