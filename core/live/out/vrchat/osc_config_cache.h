#pragma once

#include <string>
#include <vector>

#include "core/base/files.h"

// VRChat lists an avatar's OSC parameters in a file that it writes only when it is missing, so
// parameters that an upload adds stay dead until the file is gone.
// `home` is the user's folder: %USERPROFILE% on Windows, and $HOME for Proton.
namespace facewire {

// Those of VRChat's own folders, which hold its logs, and of its OSC folders that exist.
std::vector<Path> findVrchatFolders(const Path& home);
std::vector<Path> findOscFolders(const Path& home);

// The cached files of all accounts, sorted. Each is named after its avatar's id.
std::vector<Path> findOscConfigFiles(const Path& home);

struct CachedOscConfig {
    Path file;
    std::string avatarId;
    std::string avatarName;  // Printable; the id if the file does not say.
};

// The configs that have Facewire's parameters. An avatar that is getting its first decoder has
// none yet, and is found only by its id.
std::vector<CachedOscConfig> findFacewireOscConfigs(const Path& home);
std::vector<CachedOscConfig> findOscConfigsOf(const Path& home, const std::string& avatarId);

// Renames the file to a free name that VRChat ignores, and returns it. Failure is a UserError.
Path moveAside(const CachedOscConfig& config);

}  // namespace facewire
