#pragma once

#include "core/settings/storage/portable_avatar.h"

// A copy of each export's package is kept, so that an older one can be restored. Failures are
// UserErrors.
namespace facewire {

Path keptPackage(const ConfigFolder& folder, const std::string& exportId);
void keepPackage(const ConfigFolder& folder, const std::string& exportId, std::string_view bytes);

// Copies a package that was added, unless it is kept already.
void keepPackageFile(const ConfigFolder& folder, const std::string& exportId, const Path& package);

// What it carries. Nothing if the copy is missing or damaged.
std::optional<PortableAvatar> keptExport(const ConfigFolder& folder, const std::string& exportId);

// Removes the copies, older than a month, of exports that no avatar has, not even a removed one.
// Their layouts stay, so their uploads still move. A failure is passed over.
void pruneKeptPackages(const ConfigFolder& folder, Date now);

// Makes it the avatar's current export, and brings back the choices and options that it was made
// with. Strengths stay. With `package`, it also writes the package there as it was, and that
// of its Quest version beside it. It returns the files that it wrote.
std::vector<Path> restoreExport(Configuration& configuration, const std::string& profile,
                                const std::string& exportId,
                                const std::optional<Path>& package = {});

}  // namespace facewire
