#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/base/files.h"

namespace facewire {

// Whether a name is safe as a folder's on every system. Any script is welcome.
bool isFolderName(std::string_view name);

// The names of the folders directly in `parent`, sorted. None if it is missing.
std::vector<std::string> subfolderNames(const Path& parent);

// A folder name that is like `wanted`, which may come from a stranger, and unlike all of `taken`.
std::string freeFolderName(std::string_view wanted, std::string_view fallback,
                           const std::vector<std::string>& taken);

// As on Windows, where letter case means nothing in any script.
bool isSameFolderName(const std::string& a, const std::string& b);

// Where things are in the configuration folder.
struct ConfigFolder {
    Path root;

    Path settings() const { return root / "settings.json"; }
    Path logs() const { return root / "logs"; }
    Path layouts() const { return root / "layouts"; }
    Path recipes() const { return root / "recipes"; }
    Path lastExported() const { return layouts() / "last-exported.txt"; }
    Path exports() const { return root / "exports"; }
    Path scenes() const { return root / "scenes"; }
    Path profiles() const { return root / "profiles"; }
    Path deleted() const { return root / "deleted"; }

    // A name that is not a folder name is a UserError.
    Path scene(std::string_view name) const;
    Path profile(std::string_view name) const;
    Path settingsOf(std::string_view profileName) const;  // The default profile's is settings().
    Path motions(std::string_view profileName) const { return profile(profileName) / "motions"; }
};

}  // namespace facewire
