#pragma once

#include <cstdint>
#include <string>

#include "core/base/files.h"
#include "core/base/phrase.h"

namespace facewire {

[[noreturn]] void refuseDamagedModel(const Path& model, const Phrase& reason);

// `what` completes "has more than", as in "256 levels in its hierarchy".
[[noreturn]] void refuseOversizedModel(const Path& model, std::size_t limit, const Phrase& what);

// A binary file that is read in small pieces, so that textures are never loaded.
// Going past its end is a UserError.
class ModelFile {
public:
    explicit ModelFile(const Path& path);

    const Path& path() const { return path_; }
    std::uint64_t size() const { return size_; }
    std::uint64_t position() const { return position_; }

    void seek(std::uint64_t position);
    std::string read(std::size_t count);
    std::uint64_t readLittleEndian(std::size_t bytes);

private:
    Path path_;
    File file_;
    std::uint64_t size_ = 0;
    std::uint64_t position_ = 0;
};

}  // namespace facewire
