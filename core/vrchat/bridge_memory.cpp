#include "core/vrchat/bridge_memory.h"

#include "core/base/user_error.h"

namespace facewire {
namespace {

bool followsAvatar(const Configuration& configuration) {
    return configuration.settings().output.followAvatar &&
           !configuration.isOverridden(key::kProfile);
}

}  // namespace

bool BridgeMemory::update(const BridgeStatus& status, Configuration& configuration) {
    const Settings& settings = configuration.settings();
    const std::string profileBefore = settings.profile;
    const std::string& phone = status.tracker.worthRemembering;
    const bool isNewPhone = settings.tracker.rememberPhone && !phone.empty() &&
                            phone != settings.tracker.lastPhone && status.frameRate > 0;
    try {
        if (isNewPhone) {
            configuration.set({key::kTrackerLastPhone.is(phone)});
        }
        if (followsAvatar(configuration)) {
            profiles_.refresh(warnings_);
            profiles_.follow(status.vrchat.avatarId, status.vrchat.avatarName, configuration);
        }
    } catch (const UserError& error) {
        warnings_.emplace_back(error.what());
    }
    return isNewPhone || settings.profile != profileBefore;
}

bool BridgeMemory::recall(const BridgeStatus& status, Configuration& configuration) const {
    const std::optional<std::string> own =
        profiles_.profileOf(status.vrchat.avatarId, configuration);
    const bool switches =
        followsAvatar(configuration) && own && own != configuration.settings().profile;
    if (switches) {
        configuration.set({key::kProfile.is(*own)});
    }
    return switches;
}

}  // namespace facewire
