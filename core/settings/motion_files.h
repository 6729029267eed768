#pragma once

#include <map>
#include <set>

#include "core/settings/folders.h"
#include "core/settings/settings.h"

namespace facewire {

// By the path in their pack, such as "emote/wave.csv".
using MotionFiles = std::map<std::string, Path>;

// Whether it is "motif/name.json" or "motif/name.csv", and so never a way out of a pack's folder.
bool isMotionPath(std::string_view path);

MotionFiles motionFilesOf(const Path& pack);

// Those of the shared motions that the profile in use takes. Its own lie over them.
MotionFiles sharedMotionFiles(const ConfigFolder& folder, const Settings& settings);

// The text of the setting profile.hidden_motions.
std::set<std::string> parseHiddenMotions(std::string_view text);
std::string formatHiddenMotions(const std::set<std::string>& paths);

}  // namespace facewire
