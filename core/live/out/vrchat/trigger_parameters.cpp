#include "core/live/out/vrchat/trigger_parameters.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/live/out/routes/fitted_route.h"

namespace facewire {
namespace {

using Type = AvatarInput::Type;

constexpr std::size_t kMostValues = 16384;
constexpr std::size_t kLongestName = 255;

std::string_view parameterAt(std::string_view address) {
    return address.starts_with(kParameterPrefix) ? address.substr(kParameterPrefix.size()) : "";
}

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

std::vector<std::string> changesToOffer(const std::vector<AvatarInput>& inputs) {
    constexpr std::array kValuesByType{"", "=1", "=1.0"};
    std::vector<std::string> changes;
    for (const AvatarInput& input : inputs) {
        const std::string& name = input.name;
        const bool carriesAFace = name.starts_with("Facewire/") ||
                                  name.starts_with("PerfectSyncValue") ||
                                  name.find("v2/") != std::string::npos;
        // These two signs would be read as part of a change or of a hotkey.
        if (!name.empty() && !carriesAFace && name.find_first_of("=|") == std::string::npos) {
            changes.push_back(name + kValuesByType.at(static_cast<std::size_t>(input.type)));
        }
    }
    std::ranges::sort(changes, {}, lowerCase);
    return changes;
}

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
            target = {change, {input.address}, input.type};
        }
    }
}

std::string_view TriggerParameters::Target::parameter() const {
    return parameterAt(message.address);
}

void TriggerParameters::hear(std::string_view parameter, double value) {
    // VRChat tells of what it was sent too, and may do so only after the trigger has ended.
    const bool isEcho = std::ranges::any_of(targets_, [&](const Target& target) {
        return target.mayEcho && target.change && target.parameter() == parameter &&
               std::abs(value - target.change->value) < 1e-3;
    });
    if (isEcho) {
        return;
    }
    for (Target& target : targets_) {
        if (!target.isSet && target.parameter() == parameter) {
            target.mayEcho = false;
        }
    }
    if (const auto known = wearersValues_.find(parameter); known != wearersValues_.end()) {
        known->second = value;
    } else if (wearersValues_.size() < kMostValues && parameter.size() <= kLongestName) {
        wearersValues_.emplace(parameter, value);
    }
}

void TriggerParameters::follow(const std::array<bool, kTriggerNames.size()>& triggered) {
    for (std::size_t index = 0; index < targets_.size(); ++index) {
        set(targets_[index], triggered[index]);
    }
}

bool TriggerParameters::change(const ParameterChange& wanted, const AvatarInfo& avatar) {
    const std::optional<AvatarInput> input = inputFor(wanted, avatar);
    if (!input) {
        return false;
    }
    const std::string parameter(parameterAt(input->address));
    double& value = wearersValues_[parameter];
    value = wanted.hasValue || value == 0 ? wanted.value : 0;
    send_({input->address, converted(static_cast<float>(value), input->type)});
    return true;
}

void TriggerParameters::wear(const std::string& avatarId) {
    if (!avatarId_.empty() && avatarId != avatarId_) {
        wearersValues_.clear();
        for (Target& target : targets_) {
            target.isSet = target.mayEcho = false;
        }
    }
    avatarId_ = avatarId;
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
    target.mayEcho = true;
    const auto known = wearersValues_.find(target.parameter());
    const float usual = known == wearersValues_.end() ? 0 : static_cast<float>(known->second);
    // Two triggers may share a parameter, and the one that is still on then keeps it.
    float value = on ? target.change->value : usual;
    for (const Target& other : targets_) {
        if (!on && other.isSet && other.change && other.message.address == target.message.address) {
            value = other.change->value;
        }
    }
    target.message.value = converted(value, target.type);
    send_(target.message);
}

}  // namespace facewire
