#include "core/live/out/vrchat/menu_listener.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/face/layouts/parameters.h"
#include "core/settings/actions/menu_commands.h"

namespace facewire {
namespace {

// VRChat may say everything twice, once to each of our ports. Later than this it is a new press,
// whose release was lost.
constexpr double kLongestRepeat = 1;

// The names come from the network, so the list must not grow for ever.
constexpr std::size_t kMostMenuHolds = 32;

}  // namespace

bool MenuListener::hear(double now, std::string_view parameter, double value) {
    if (parameter == parameter::kCommand) {
        hearCommand(now, static_cast<int>(std::clamp(value, -1., 256.)));
        return false;
    }
    if (bool* isOn = switchNamed(parameter); isOn != nullptr) {
        *isOn = value != 0;
        return true;
    }
    const std::optional<std::string> name = expressionHeldBy(parameter);
    if (!name || name->empty()) {
        return false;
    }
    hearHold(now, *name, value != 0);
    return true;
}

void MenuListener::restart(const std::string& avatarId) {
    command_ = 0;
    state_.holds.clear();
    if (avatarId != avatarId_) {
        avatarId_ = avatarId;
        state_.switches = {};
    }
}

void MenuListener::hearHold(double now, const std::string& name, bool isOn) {
    std::vector<MenuHold>& holds = state_.holds;
    std::erase_if(holds, [&](const MenuHold& hold) { return hold.name == name; });
    if (isOn) {
        holds.push_back({name, now});
    }
    if (holds.size() > kMostMenuHolds) {
        holds.erase(holds.begin());
    }
}

void MenuListener::hearCommand(double now, int number) {
    const bool isRepeat = number == command_ && now - commandAt_ < kLongestRepeat;
    command_ = number;
    commandAt_ = now;
    if (number != 0 && !isRepeat) {
        const std::string_view action = actionOfCommand(number);
        askFor_(action.empty() ? fmt::format("menu command {}", number) : std::string(action));
    }
}

bool* MenuListener::switchNamed(std::string_view parameter) {
    return parameter == parameter::kEyesOff    ? &state_.switches.eyesOff
           : parameter == parameter::kMouthOff ? &state_.switches.mouthOff
           : parameter == parameter::kHybrid   ? &state_.switches.hybrid
                                               : nullptr;
}

}  // namespace facewire
