#include "app/commands/settings_in_force.h"

#include "app/commands/find_running.h"
#include "app/common/log.h"
#include "core/settings/storage/profiles.h"

namespace facewire {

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
