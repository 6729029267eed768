#pragma once

#include "core/live/health/status/bridge_status.h"
#include "core/live/out/vrchat/avatar_profiles.h"

namespace facewire {

// The avatar whose profile is in use. Empty if none is known, or profiles do not follow it.
std::string followedAvatar(const BridgeStatus& status, const Configuration& configuration);

// Keeps what a bridge has learnt: the last phone, and each avatar's profile. It writes files, so it
// is for the thread that owns the configuration.
class BridgeMemory {
public:
    // Call it a few times a second. True if the settings changed, and need applying and saving.
    bool update(const BridgeStatus& status, Configuration& configuration);

    // Only switches to the profile that the avatar has already, and writes nothing.
    static bool recall(const BridgeStatus& status, Configuration& configuration);

    Warnings takeWarnings() { return std::exchange(warnings_, {}); }

private:
    Warnings warnings_;
    AvatarProfiles profiles_;
};

}  // namespace facewire
