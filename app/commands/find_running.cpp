#include "app/commands/find_running.h"

#include <algorithm>

namespace facewire {

std::unique_ptr<RunningFacewire> runningWithSameInput(const BridgeArguments& arguments) {
    const SettingValues named = arguments.overrides();
    auto running = arguments.hasPlayback()
                       ? nullptr
                       : RunningFacewire::find(arguments.common().configFolder());
    const auto entry = named.find(key::kTrackerListenPort.name);
    const int port = entry == named.end() ? 0 : static_cast<int>(std::get<double>(entry->second));
    if (running && port != 0 && std::ranges::count(running->ports(), port) == 0) {
        return nullptr;
    }
    return running;
}

std::unique_ptr<RunningFacewire> runningWithSameProfile(const CommonArguments& arguments) {
    return arguments.overrides().contains(key::kProfile.name)
               ? nullptr
               : RunningFacewire::find(arguments.configFolder());
}

}  // namespace facewire
