#include "tests/support/paths.h"

#include <random>

namespace facewire::test {

Path sourceDir() {
    return pathFromUtf8(FACEWIRE_SOURCE_DIR);
}

std::string readFile(const Path& path) {
    const File file = openForReading(path);
    std::string bytes(std::filesystem::file_size(path), '\0');
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
    return bytes;
}

TempDir::TempDir() {
    std::random_device entropy;
    do {
        path_ = std::filesystem::temp_directory_path() / ("facewire-" + std::to_string(entropy()));
    } while (!std::filesystem::create_directory(path_));
}

TempDir::~TempDir() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path TempDir::write(std::string_view name, std::string_view content) const {
    Path file = *this / name;
    createFolders(file.parent_path());
    writeFileAtomically(file, content);
    return file;
}

}  // namespace facewire::test
