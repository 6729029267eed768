#include "core/base/files.h"

#include <cerrno>
#include <cstring>

#include <fmt/format.h>
#include <unistd.h>

#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

namespace fs = std::filesystem;

#ifdef _WIN32
File open(const Path& path, bool forWriting) {
    return {_wfopen(path.c_str(), forWriting ? L"wb" : L"rb"), std::fclose};
}

bool flushToDisk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}
#else
File open(const Path& path, bool forWriting) {
    return {std::fopen(path.c_str(), forWriting ? "wb" : "rb"), std::fclose};
}

bool flushToDisk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}
#endif

[[noreturn]] void failToRead(const Path& path, std::string_view reason) {
    throw UserError(fmt::format("Cannot read {}: {}.", describe(path), reason),
                    "Check the file's name, and that you may open it.");
}

}  // namespace

Path pathFromUtf8(std::string_view text) {
    return {std::u8string(text.begin(), text.end())};
}

std::string utf8(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string describe(const Path& path) {
    return "\"" + printable(utf8(path)) + "\"";
}

File openForReading(const Path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        failToRead(path, "it is a folder");
    }
    File file = open(path, false);
    if (!file) {
        failToRead(path, std::strerror(errno));
    }
    return file;
}

void createFolders(const Path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        throw UserError(
            fmt::format("Cannot create the folder {}: {}.", describe(folder), error.message()),
            "Choose a place that you may write to.");
    }
}

Path unusedPath(const Path& path) {
    Path candidate = path;
    std::error_code ignored;
    for (int number = 2; fs::exists(candidate, ignored); ++number) {
        candidate.replace_filename(pathFromUtf8(
            fmt::format("{}-{}{}", utf8(path.stem()), number, utf8(path.extension()))));
    }
    return candidate;
}

AtomicFile::AtomicFile(const Path& target) : target_(target), file_(nullptr, std::fclose) {
    std::error_code ignored;
    const fs::file_status status = fs::status(target, ignored);
    if (fs::is_directory(status)) {
        fail("it is a folder");
    }
    if (!fs::is_other(status)) {
        if (fs::exists(status) && fs::is_symlink(target, ignored)) {
            target_ = fs::canonical(target, ignored);
        }
        temporary_ = target_;
        temporary_ += fmt::format(".{}.tmp", getpid());
    }
    file_ = open(temporary_.empty() ? target_ : temporary_, true);
    if (!file_) {
        fail(std::strerror(errno));
    }
}

AtomicFile::~AtomicFile() {
    file_.reset();
    std::error_code ignored;
    fs::remove(temporary_, ignored);
}

void AtomicFile::write(std::string_view bytes) {
    if (!bytes.empty() && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        fail(std::strerror(errno));
    }
}

void AtomicFile::commit() {
    if (std::fflush(file_.get()) != 0 || (!temporary_.empty() && !flushToDisk(file_.get()))) {
        fail(std::strerror(errno));
    }
    file_.reset();
    if (temporary_.empty()) {
        return;
    }
    std::error_code error;
    fs::rename(temporary_, target_, error);
    if (error) {
        fail(error.message());
    }
    temporary_.clear();
}

void AtomicFile::fail(const std::string& reason) const {
    throw UserError(fmt::format("Cannot write {}: {}.", describe(target_), reason),
                    "Check that its folder exists, that you may write there, and that the disk "
                    "has room.");
}

void writeFileAtomically(const Path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace facewire
