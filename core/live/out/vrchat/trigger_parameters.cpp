#include "core/live/out/vrchat/trigger_parameters.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/live/out/routes/fitted_route.h"

namespace facewire {
namespace {

using Type = AvatarInput::Type;

std::optional<AvatarInput> inputFor(const ParameterChange& change, const AvatarInfo& avatar) {
    // VRChat writes a space in a name as an underscore in its address.
    std::string spelled = change.name;
    std::ranges::replace(spelled, ' ', '_');
    if (!avatar.inputs) {
        constexpr std::array kTypes{Type::Bool, Type::Int, Type::Float};
        return AvatarInput{change.name, std::string(kParameterPrefix) + spelled,
                           kTypes.at(static_cast<std::size_t>(change.written))};
    }
    auto found = std::ranges::find(*avatar.inputs, change.name, &AvatarInput::name);
    if (found == avatar.inputs->end()) {
        found = std::ranges::find_if(*avatar.inputs, [&](const AvatarInput& input) {
            return equalsIgnoringCase(input.name, change.name) ||
                   equalsIgnoringCase(input.name, spelled);
        });
    }
    return found == avatar.inputs->end() ? std::nullopt : std::optional(*found);
}

}  // namespace

void TriggerParameters::configure(const ShowSettings& show, const AvatarInfo& avatar) {
    for (std::size_t index = 0; index < targets_.size(); ++index) {
        Target& target = targets_[index];
        const std::optional<ParameterChange> change =
            parseParameterChange(show.triggers[index].parameter);
        const AvatarInput input =
            (change ? inputFor(*change, avatar) : std::nullopt).value_or(AvatarInput());
        if (change != target.change || input.address != target.message.address ||
            input.type != target.type) {
            set(target, false);
            const bool isSame = input.address == target.message.address;
            target = {change, {input.address}, input.type, isSame ? target.usual : 0};
        }
    }
}

void TriggerParameters::hear(std::string_view parameter, double value) {
    const auto isHeard = [&](const Target& target) {
        const std::string_view address = target.message.address;
        return address.starts_with(kParameterPrefix) &&
               address.substr(kParameterPrefix.size()) == parameter;
    };
    // VRChat echoes what it is sent.
    const bool isEcho = std::ranges::any_of(targets_, [&](const Target& target) {
        return target.isSet && target.change && isHeard(target) &&
               std::abs(value - target.change->value) < 1e-3;
    });
    for (Target& target : targets_) {
        if (isHeard(target) && !isEcho) {
            target.usual = static_cast<float>(value);
        }
    }
}

void TriggerParameters::follow(const std::array<bool, kTriggerNames.size()>& triggered) {
    for (std::size_t index = 0; index < targets_.size(); ++index) {
        set(targets_[index], triggered[index]);
    }
}

void TriggerParameters::forget() {
    for (Target& target : targets_) {
        target.isSet = false;
        target.usual = 0;
    }
}

std::vector<std::string> TriggerParameters::missing() const {
    std::vector<std::string> names;
    for (const Target& target : targets_) {
        if (target.change && target.message.address.empty()) {
            names.push_back(target.change->name);
        }
    }
    return names;
}

void TriggerParameters::set(Target& target, bool on) {
    if (!target.change || target.message.address.empty() || on == target.isSet) {
        return;
    }
    target.isSet = on;
    // Two triggers may share a parameter, and the one that is still on then keeps it.
    float value = on ? target.change->value : target.usual;
    for (const Target& other : targets_) {
        if (!on && other.isSet && other.change && other.message.address == target.message.address) {
            value = other.change->value;
        }
    }
    target.message.value = converted(value, target.type);
    send_(target.message);
}

}  // namespace facewire
