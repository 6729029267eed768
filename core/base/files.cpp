#include "core/base/files.h"

#include <QFile>
#include <QSaveFile>
#include <cerrno>
#include <cstring>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

namespace fs = std::filesystem;

std::FILE* openBinary(const Path& path) {
#ifdef _WIN32
    return _wfopen(path.c_str(), L"rb");
#else
    return std::fopen(path.c_str(), "rb");
#endif
}

Phrase reasonFor(int error) {
    return error == ENOENT   ? Phrase::tr("No such file or directory")
           : error == EACCES ? Phrase::tr("Permission denied")
                             : std::strerror(error);
}

[[noreturn]] void failToRead(const Path& path, const Phrase& reason) {
    throw UserError(Phrase::tr("Cannot read {0}: {1}.").with(describe(path), reason),
                    Phrase::tr("Check the file's name, and that you may open it."));
}

}  // namespace

Path pathFromUtf8(std::string_view text) {
    return {std::u8string(text.begin(), text.end())};
}

std::string utf8(const Path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

QString qtPath(const Path& path) {
    return QString::fromStdString(utf8(path));
}

std::string describe(const Path& path) {
    return "\"" + printable(utf8(path)) + "\"";
}

File openForReading(const Path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        failToRead(path, Phrase::tr("it is a folder"));
    }
    File file(openBinary(path), std::fclose);
    if (!file) {
        failToRead(path, reasonFor(errno));
    }
    return file;
}

void createFolders(const Path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        throw UserError(Phrase::tr("Cannot create the folder {0}: {1}.")
                            .with(describe(folder), error.message()),
                        Phrase::tr("Choose a place that you may write to."));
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

FileStamp stampOf(const Path& path) {
    std::error_code missing;
    return {fs::last_write_time(path, missing), fs::file_size(path, missing)};
}

bool isPresent(const Path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

AtomicFile::AtomicFile(const Path& target) : target_(target) {
    std::error_code ignored;
    const fs::file_status status = fs::status(target, ignored);
    if (fs::is_directory(status)) {
        fail("it is a folder");
    }
    // A pipe or a device must be written to, not replaced.
    if (fs::is_other(status)) {
        file_ = std::make_unique<QFile>(qtPath(target));
    } else {
        file_ = std::make_unique<QSaveFile>(qtPath(target));
    }
    if (!file_->open(QIODevice::WriteOnly)) {
        fail(file_->errorString().toStdString());
    }
}

AtomicFile::~AtomicFile() = default;

void AtomicFile::write(std::string_view bytes) {
    if (file_->write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes)) {
        fail(file_->errorString().toStdString());
    }
}

void AtomicFile::commit() {
    auto* replacement = qobject_cast<QSaveFile*>(file_.get());
    // Qt 6.4's commit() overlooks a failure of its own last flush.
    if (!file_->flush() || (replacement != nullptr && !replacement->commit())) {
        fail(file_->errorString().toStdString());
    }
}

void AtomicFile::fail(const std::string& reason) const {
    // Windows ends its own reasons with a full stop.
    const std::string clause = reason.substr(0, reason.find_last_not_of('.') + 1);
    throw UserError(
        Phrase::tr("Cannot write {0}: {1}.").with(describe(target_), clause),
        Phrase::tr("Check that its folder exists, that you may write there, and that the disk "
                   "has room."));
}

void writeFileAtomically(const Path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace facewire
