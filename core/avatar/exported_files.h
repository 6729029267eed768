#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/files.h"

// Finds what Facewire itself exported: a package, or its folder in a Unity project.
namespace facewire {

// The text of the PortableAvatar in a package, or in the folder of one of its prefabs. Nothing for
// any other file. It is empty if an earlier release exported it. A failure is a UserError.
std::optional<std::string> exportedDataIn(const Path& file);

struct ImportedExport {
    Path folder;
    std::string unityName;
    std::string layoutId{};
    bool isOnTheAvatar = false;  // The avatar's prefab has one of this folder's in it.
    bool hasHead = false;

    Path dataFile() const;  // Earlier releases wrote none.
};

// Those in the project that an avatar's file lies in.
std::vector<ImportedExport> importedExportsAround(const Path& avatarFile);

}  // namespace facewire
