#pragma once

#include "core/avatar/read/project/avatar_source.h"
#include "core/settings/configuration.h"

namespace facewire {

// What --model and --avatar mean together.
struct NamedAvatar {
    std::optional<AvatarSource> source;
    std::string profile;  // It counts without a source. By default it is the one in use.
};

NamedAvatar namedAvatar(const Configuration& configuration, const std::optional<std::string>& model,
                        const std::optional<std::string>& name);

// Puts an avatar in use, so that the next commands are about it. A running Facewire keeps the one
// that is worn, and --set profile keeps the saved one. A failure is only a warning.
void useUnlessRunning(Configuration& configuration, const std::string& profile);

}  // namespace facewire
