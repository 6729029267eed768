#include "core/models/model_file.h"

#include <fmt/format.h>

#include "core/base/user_error.h"

namespace facewire {
namespace {

constexpr std::string_view kCutShort = "it is cut short";

}  // namespace

void refuseDamagedModel(const Path& model, std::string_view reason) {
    throw UserError(fmt::format("The model {} is damaged: {}.", describe(model), reason),
                    "Download or export it again.");
}

void refuseOversizedModel(const Path& model, std::size_t limit, std::string_view what) {
    throw UserError(
        fmt::format("The model {} has more than the limit of {} {}.", describe(model), limit, what),
        "Export the avatar alone and without animations, or name its face mesh yourself.");
}

ModelFile::ModelFile(const Path& path) : path_(path), file_(openForReading(path)) {
    std::error_code error;
    size_ = std::filesystem::file_size(path, error);
    if (error) {
        throw UserError(describe(path) + " is not an ordinary file.",
                        "Save the model to a disk, and choose that file.");
    }
}

void ModelFile::seek(std::uint64_t position) {
    // A plain fseek stops at 2 GB on Windows.
    if (position > size_ || fseeko64(file_.get(), static_cast<off64_t>(position), SEEK_SET) != 0) {
        refuseDamagedModel(path_, kCutShort);
    }
    position_ = position;
}

std::string ModelFile::read(std::size_t count) {
    if (count > size_ - position_) {
        refuseDamagedModel(path_, kCutShort);
    }
    std::string bytes(count, '\0');
    if (std::fread(bytes.data(), 1, count, file_.get()) != count) {
        refuseDamagedModel(path_, kCutShort);
    }
    position_ += count;
    return bytes;
}

std::uint64_t ModelFile::readLittleEndian(std::size_t bytes) {
    std::uint64_t value = 0;
    int shift = 0;
    for (const char byte : read(bytes)) {
        value |= std::uint64_t{static_cast<unsigned char>(byte)} << shift;
        shift += 8;
    }
    return value;
}

}  // namespace facewire
