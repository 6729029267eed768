#pragma once

#include <functional>

namespace facewire::test {

enum class FileOperation {
    NeedsRoom,  // Writing, copying, or making a folder or a link.
    NeedsNone,  // Renaming or removing.
};

// Runs `work`, and asks `allows` before each operation by which it would change a file. One that is
// not allowed fails as on a full disk. What `allows` itself does is not watched. Linux alone.
void watchFileOperations(const std::function<void()>& work,
                         const std::function<bool(FileOperation)>& allows);

}  // namespace facewire::test
