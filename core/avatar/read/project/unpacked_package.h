#pragma once

#include <QTemporaryDir>
#include <vector>

#include "core/base/files.h"
#include "core/base/progress.h"

namespace facewire::project {

struct PackageLimits {
    std::size_t entries = 100'000;
    std::uint64_t bytes = std::uint64_t{8} << 30U;
    // Any package may unpack to this much, and to `growth` times its own size besides.
    std::uint64_t freeBytes = std::uint64_t{256} << 20U;
    std::uint64_t growth = 40;
};

// A .unitypackage as a small project in a private temporary folder, which goes with this object.
// It has only the kinds of file that Facewire reads. Each lies in a numbered folder under its own
// name, so no path in the package is ever followed. Failures are UserErrors.
class UnpackedPackage {
public:
    explicit UnpackedPackage(const Path& package, const PackageLimits& limits = {},
                             const Progress& progress = {});

    // In the order of their paths in the package.
    const std::vector<Path>& files() const { return files_; }

private:
    QTemporaryDir folder_;
    std::vector<Path> files_;
};

// Whether the file lies in one of those folders.
bool isUnpacked(const Path& file);

}  // namespace facewire::project
