#pragma once

#include "core/settings/configuration.h"

// A profile used to be a full copy of settings and motions. These make it one that shares them.
// It keeps every value, and stores only what differs.
namespace facewire {

// All profiles that are such copies. One that cannot be changed gets a warning and stands alone
// until the next try.
void migrateProfiles(Configuration& configuration, Warnings& warnings);

// One that has just been imported. It gains the user's shared motions. A failure is a UserError.
void shareImportedProfile(Configuration& configuration, const std::string& profile);

}  // namespace facewire
