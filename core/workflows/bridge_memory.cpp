#include "core/workflows/bridge_memory.h"

#include "core/base/user_error.h"
#include "core/settings/catalogue.h"

namespace facewire {
namespace {

bool followsAvatar(const Configuration& configuration) {
    return configuration.settings().output.followAvatar &&
           !configuration.isOverridden(key::kProfile);
}

// An upload is a new avatar if the user exported while wearing another. Its recipe tells which
// model it is.
SettingValues modelThatExported(const std::string& layoutId, const Configuration& configuration) {
    for (const std::string& profile : configuration.profileNames()) {
        SettingValues values = configuration.valuesOfProfile(profile);
        if (const auto exported = values.find(key::kAvatarExported.name);
            exported != values.end() && formatValue(exported->second) == layoutId) {
            std::erase_if(values, [](const auto& entry) { return !isOfTheModel(entry.first); });
            return values;
        }
    }
    return {};
}

}  // namespace

std::string followedAvatar(const BridgeStatus& status, const Configuration& configuration) {
    return followsAvatar(configuration) ? status.vrchat.avatarId : "";
}

bool BridgeMemory::adoptModel(const BridgeStatus& status, Configuration& configuration) {
    const RouteChoice& route = status.route;
    const Settings& settings = configuration.settings();
    const bool wearsRecipe = route.kind == RouteKind::Decoder && !route.isGuess &&
                             !route.isUnsupported && route.layout && route.layout->recipe;
    if (!wearsRecipe || !settings.avatar.model.empty() || !settings.avatar.exported.empty()) {
        return false;
    }
    const std::pair now(settings.profile, route.layout->id);
    if (now == modelSought_) {
        return false;
    }
    modelSought_ = now;
    const SettingValues values = modelThatExported(now.second, configuration);
    if (!values.empty()) {
        configuration.set(values);
    }
    return !values.empty();
}

bool BridgeMemory::update(const BridgeStatus& status, Configuration& configuration) {
    const Settings& settings = configuration.settings();
    const std::string profileBefore = settings.profile;
    const std::string& phone = status.tracker.worthRemembering;
    const bool isNewPhone = settings.tracker.rememberPhone && !phone.empty() &&
                            phone != settings.tracker.lastPhone && status.frameRate > 0;
    bool hasAdopted = false;
    try {
        if (isNewPhone) {
            configuration.set({key::kTrackerLastPhone.is(phone)});
        }
        if (followsAvatar(configuration)) {
            profiles_.follow(status.vrchat.avatarId, status.vrchat.avatarName, configuration);
            hasAdopted = adoptModel(status, configuration);
        }
    } catch (const UserError& error) {
        warnings_.push_back(error.phrase());
    }
    return isNewPhone || hasAdopted || settings.profile != profileBefore;
}

bool BridgeMemory::recall(const BridgeStatus& status, Configuration& configuration) {
    const std::optional<AvatarEntry> own =
        configuration.avatars().find(followedAvatar(status, configuration));
    if (!own || own->profile == configuration.settings().profile) {
        return false;
    }
    configuration.set({key::kProfile.is(own->profile)});
    return true;
}

}  // namespace facewire
