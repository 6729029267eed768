#pragma once

#include <span>
#include <string_view>

namespace facewire {

struct EmbeddedFile {
    std::string_view path;  // Relative to resources/, such as "layouts/fine.json".
    std::string_view content;
};

// The data files of resources/, compiled into the program and sorted by path.
std::span<const EmbeddedFile> embeddedFiles();

}  // namespace facewire
