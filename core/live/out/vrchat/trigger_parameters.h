#pragma once

#include <functional>

#include "core/live/out/routes/avatar_info.h"
#include "core/live/out/routes/route.h"
#include "core/settings/actions/parameter_change.h"

namespace facewire {

// The avatar's own parameters, sorted, each as a change that suits its type: "Ears", "Glow=1.0" or
// "Outfit=1". Those that carry a tracked face are left out.
std::vector<std::string> changesToOffer(const std::vector<AvatarInput>& inputs);

// Sets the avatar's own parameters while triggers are on, and then puts back what they were. They
// belong to the wearer, so they are sent only at those two moments.
class TriggerParameters {
public:
    using Send = std::function<void(const Message&)>;

    explicit TriggerParameters(Send send) : send_(std::move(send)) {}

    void configure(const ShowSettings& show, const AvatarInfo& avatar);

    // Of any parameter, from OSC or from OSCQuery: a trigger may be given that one later.
    void hear(std::string_view parameter, double value);
    void follow(const std::array<bool, kTriggerNames.size()>& triggered);

    // For good, as an action asks. A name alone switches it. False if the avatar lacks it.
    bool change(const ParameterChange& wanted, const AvatarInfo& avatar);

    // Another avatar has values of its own, and nothing to put back.
    void wear(const std::string& avatarId);

    // The names that the avatar is known not to have.
    std::vector<std::string> missing() const;

private:
    struct Target {
        std::optional<ParameterChange> change;
        Message message;  // Without an address if the avatar lacks the parameter.
        AvatarInput::Type type = AvatarInput::Type::Bool;
        bool isSet = false;
        bool mayEcho = false;  // From when it is set until VRChat tells of a value after it.

        std::string_view parameter() const;
    };

    void set(Target& target, bool on);

    Send send_;
    std::string avatarId_;
    ParameterValues wearersValues_;
    std::array<Target, kTriggerNames.size()> targets_;
};

}  // namespace facewire
