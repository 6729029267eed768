#pragma once

#include "core/settings/settings_store.h"

namespace facewire {

// Opens a folder, after making each profile of 0.1, which is a full copy of settings and motions,
// one that shares them. It keeps every value and motion, and stores only what differs. A profile
// that cannot be changed is left whole, and stands alone until the folder is next opened.
SettingsStore openMigrated(const ConfigFolder& folder);

}  // namespace facewire
