#pragma once

#include "core/live/in/takes/take.h"
#include "core/live/motion/library/motion_library.h"
#include "core/settings/folders.h"
#include "core/settings/settings_file.h"

namespace facewire {

// The built-in pack, then the scene's, the user's shared one, and the profile's own. A broken
// file is skipped, with a warning that names it.
MotionLibrary loadPacks(const ConfigFolder& folder, const Settings& settings, Warnings& warnings);

// Where the user's new motions go.
Path motionFolder(const ConfigFolder& folder, const Settings& settings, Reach reach);

// Calibrates a recording of the phone and adds it to that folder under a full name such as
// "emote/wave". Returns its file. A wrong or taken name, or a wrong length, is a UserError.
Path saveRecordedMotion(const ConfigFolder& folder, const Settings& settings,
                        const std::string& fullName, Take recording, Reach reach = Reach::Usual);

}  // namespace facewire
