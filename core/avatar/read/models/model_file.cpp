#include "core/avatar/read/models/model_file.h"

#include <algorithm>
#include <limits>

#include "core/base/user_error.h"

namespace facewire {
namespace {

[[noreturn]] void refuseCutModel(const Path& model) {
    refuseDamagedModel(model, Phrase::tr("it is cut short"));
}

// One fseek goes no further than 2 GB on Windows.
bool seekFromStart(std::FILE* file, std::uint64_t position) {
    constexpr std::uint64_t kLongestStep = std::numeric_limits<long>::max();
    for (int origin = SEEK_SET; origin == SEEK_SET || position > 0; origin = SEEK_CUR) {
        const std::uint64_t step = std::min(position, kLongestStep);
        if (std::fseek(file, static_cast<long>(step), origin) != 0) {
            return false;
        }
        position -= step;
    }
    return true;
}

}  // namespace

void refuseDamagedModel(const Path& model, const Phrase& reason) {
    throw UserError(Phrase::tr("The model {0} is damaged: {1}.").with(describe(model), reason),
                    Phrase::tr("Download or export it again."));
}

void refuseOversizedModel(const Path& model, std::size_t limit, const Phrase& what) {
    throw UserError(
        Phrase::tr("The model {0} has more than the limit of {1} {2}.")
            .with(describe(model), limit, what),
        Phrase::tr(
            "Export the avatar alone and without animations, or name its face mesh yourself."));
}

ModelFile::ModelFile(const Path& path) : path_(path), file_(openForReading(path)) {
    std::error_code error;
    size_ = std::filesystem::file_size(path, error);
    if (error) {
        throw UserError(Phrase::tr("{0} is not an ordinary file.").with(describe(path)),
                        Phrase::tr("Save the model to a disk, and choose that file."));
    }
}

void ModelFile::seek(std::uint64_t position) {
    if (position > size_ || !seekFromStart(file_.get(), position)) {
        refuseCutModel(path_);
    }
    position_ = position;
}

std::string ModelFile::read(std::size_t count) {
    if (count > size_ - position_) {
        refuseCutModel(path_);
    }
    std::string bytes(count, '\0');
    if (std::fread(bytes.data(), 1, count, file_.get()) != count) {
        refuseCutModel(path_);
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
