#include "core/workflows/bridge_memory.h"

#include "core/base/user_error.h"
#include "core/settings/storage/wearing.h"

namespace facewire {
namespace {

bool followsAvatar(const Configuration& configuration) {
    return configuration.settings().output.followAvatar &&
           !configuration.isOverridden(key::kProfile);
}

}  // namespace

std::string followedAvatar(const BridgeStatus& status, const Configuration& configuration) {
    return followsAvatar(configuration) ? status.vrchat.avatarId : "";
}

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
            profiles_.follow(status.vrchat.avatarId, status.vrchat.avatarName, configuration,
                             status.route.upload);
        }
    } catch (const UserError& error) {
        warnings_.push_back(error.phrase());
    }
    return isNewPhone || settings.profile != profileBefore;
}

bool BridgeMemory::recall(const BridgeStatus& status, Configuration& configuration) {
    const std::string id = followedAvatar(status, configuration);
    if (id.empty()) {
        return false;
    }
    const std::string inUse = configuration.settings().profile;
    const AvatarEntry entry = configuration.avatars().find(id).value_or(AvatarEntry{"", inUse});
    const Upload& upload = status.route.upload;
    const std::string own = entry.isRecognised && entry.upload == upload
                                ? entry.profile
                                : wearingOf(configuration, upload, entry.profile).profile;
    if (own != inUse) {
        configuration.set({key::kProfile.is(own)});
    }
    return own != inUse;
}

}  // namespace facewire
