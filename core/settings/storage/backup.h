#pragma once

#include "core/settings/configuration.h"

// All the user's work as one file. Failures are UserErrors, and change nothing.
namespace facewire {

inline constexpr const char* kBackupExtension = ".facewire-backup";

// What has not been saved yet is saved first.
void writeBackup(Configuration& configuration, const Path& file);

bool isBackup(const Path& file);

// Puts back every file of the backup. What was made since stays. Returns the folder, within
// "deleted", that has the files which it replaced; empty if it replaced none.
Path restoreBackup(Configuration& configuration, const Path& file);

}  // namespace facewire
