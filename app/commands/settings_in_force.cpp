#include "app/commands/settings_in_force.h"

#include <algorithm>

#include "app/common/log.h"
#include "core/settings/storage/profiles.h"

namespace facewire {
namespace {

// A command that names a profile means that one's file, which the running Facewire watches.
std::unique_ptr<RunningFacewire> runningWithSameProfile(const CommonArguments& arguments) {
    return arguments.overrides().contains(key::kProfile.name)
               ? nullptr
               : RunningFacewire::find(arguments.configFolder());
}

}  // namespace

std::unique_ptr<RunningFacewire> runningWithSameInput(const BridgeArguments& arguments) {
    const Configuration configuration = arguments.configuration();
    auto running =
        arguments.hasPlayback() ? nullptr : RunningFacewire::find(configuration.folder().root);
    const int port = configuration.settings().tracker.listenPort;
    if (running && configuration.isOverridden(key::kTrackerListenPort) && port != 0 &&
        std::ranges::count(running->ports(), port) == 0) {
        return nullptr;
    }
    return running;
}

SettingsInForce::SettingsInForce(const CommonArguments& arguments)
    : arguments_(arguments), running_(runningWithSameProfile(arguments)), configuration_(read()) {
    logWarnings(configuration_.takeWarnings());
}

void SettingsInForce::apply(const SettingsChange& change) {
    if (running_) {
        running_->apply(change);
        configuration_ = read();
        return;
    }
    if (change.reach == Reach::ThisAvatar && !configuration_.isOverridden(key::kProfile)) {
        // The avatar that was last worn is known only if no other has its profile.
        const std::vector<std::string> ids = configuration_.avatars().idsWith(kDefaultProfile);
        configuration_.check(change);
        giveOwnProfile(configuration_, ids.size() == 1 ? ids.front() : "");
    }
    configuration_.apply(change);
    configuration_.save();
    logWarnings(configuration_.takeWarnings());
}

void SettingsInForce::restore() {
    if (running_) {
        running_->restoreSettings();
        configuration_ = read();
        return;
    }
    configuration_.restore();
    logWarnings(configuration_.takeWarnings());
}

Configuration SettingsInForce::read() const {
    SettingValues overrides = arguments_.overrides();
    if (running_) {
        overrides.merge(running_->overrides());
    }
    return arguments_.configuration(std::move(overrides));
}

}  // namespace facewire
