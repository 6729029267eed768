#pragma once

#include <string_view>

#include "core/base/files.h"

namespace facewire::test {

// The checkout that the tests were built from.
Path sourceDir();

// The bytes as they are, with no decoding. A file that cannot be read is a UserError.
std::string readFile(const Path& path);

// A new folder, removed with its content at the end of the scope.
class TempDir {
public:
    TempDir();
    ~TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;

    const Path& path() const { return path_; }
    Path operator/(std::string_view name) const { return path_ / pathFromUtf8(name); }

    // Writes a file, with any folders that its name has, and returns its path.
    Path write(std::string_view name, std::string_view content) const;

private:
    Path path_;
};

}  // namespace facewire::test
