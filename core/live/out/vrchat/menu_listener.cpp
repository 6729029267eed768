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

}  // namespace

void MenuListener::hear(double now, std::string_view parameter, double value) {
    if (parameter == parameter::kCommand) {
        hearCommand(now, static_cast<int>(std::clamp(value, -1., 256.)));
    } else if (bool* isOn = switchNamed(parameter)) {
        *isOn = value != 0;
        pipeline_.parts().setMenu(switches_);
    } else if (const std::optional<std::string> name = expressionHeldBy(parameter);
               name && !name->empty()) {
        if (value == 0) {
            pipeline_.expressions().release(*name, Holder::Menu);
        } else if (!pipeline_.expressions().hold(now, *name, Holder::Menu)) {
            askFor_("hold/" + *name);  // It is refused there, with the reason.
        }
    }
}

void MenuListener::restart(const std::string& avatarId) {
    command_ = 0;
    pipeline_.expressions().release("", Holder::Menu);
    if (avatarId != std::exchange(avatarId_, avatarId)) {
        pipeline_.parts().setMenu(switches_ = {});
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
    return parameter == parameter::kEyesOff    ? &switches_.eyesOff
           : parameter == parameter::kMouthOff ? &switches_.mouthOff
           : parameter == parameter::kHybrid   ? &switches_.hybrid
                                               : nullptr;
}

}  // namespace facewire
