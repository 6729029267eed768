#include "app/commands/use_avatar.h"

#include "app/common/log.h"
#include "core/settings/storage/avatars.h"
#include "net/service/running_facewire.h"

namespace facewire {

NamedAvatar namedAvatar(const Configuration& configuration, const std::optional<std::string>& model,
                        const std::optional<std::string>& name) {
    const std::string& inUse = configuration.settings().profile;
    if (model && !model->empty()) {
        return {keptOpen({pathFromUtf8(*model), name.value_or("")}), inUse};
    }
    return {std::nullopt, name ? avatarCalled(configuration, *name) : inUse};
}

void useUnlessRunning(Configuration& configuration, const std::string& profile) {
    if (profile == configuration.settings().profile || configuration.isOverridden(key::kProfile) ||
        RunningFacewire::find(configuration.folder().root)) {
        return;
    }
    try {
        configuration.set({key::kProfile.is(profile)});
        configuration.save();
    } catch (const UserError& error) {
        logWarning(error.what());
    }
}

}  // namespace facewire
