#pragma once

#include "core/settings/storage/avatars.h"

// One avatar as a file for others: its choices, strengths and motions, and what drives its current
// exports. It has nothing of other avatars or of this PC. Failures are UserErrors.
namespace facewire {

void shareAvatar(const Configuration& configuration, const std::string& profile, const Path& file);

// Also takes the profile files of earlier releases. If the avatar is in the list already, it gains
// only what it lacks. Returns its profile. Settings that cannot be used become warnings.
std::string addSharedAvatar(Configuration& configuration, const Path& file, Date now,
                            Warnings& warnings);

}  // namespace facewire
