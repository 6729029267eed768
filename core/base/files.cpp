#include "core/base/files.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QUuid>
#include <algorithm>
#include <cerrno>

#include <fmt/format.h>

#include "core/base/held_files.h"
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

// The link's own end, also where nothing is there yet.
Path followLinks(Path path) {
    constexpr int kMostLinks = 40;
    std::error_code ignored;
    for (int links = 0; links < kMostLinks && fs::is_symlink(path, ignored); ++links) {
        path = path.parent_path() / fs::read_symlink(path, ignored);
    }
    return path;
}

// Qt and the system give a reason in words, and the common ones have a translation.
Phrase reasonFromWords(const std::string& words) {
    // Windows ends its own reasons with a full stop.
    const std::string clause = words.substr(0, words.find_last_not_of(". \r\n") + 1);
    for (const Phrase& known :
         {Phrase::tr("No such file or directory"), Phrase::tr("Permission denied"),
          Phrase::tr("No space left on device"), Phrase::tr("Read-only file system"),
          Phrase::tr("Not a directory"), Phrase::tr("File exists")}) {
        if (known.english() == clause) {
            return known;
        }
    }
    return Phrase::verbatim(clause);
}

std::string nameForUser(const Path& path) {
    for (Path inner = path.parent_path(); inner.has_relative_path(); inner = inner.parent_path()) {
        if (utf8(inner.parent_path().filename()).starts_with(kUnpackedPrefix)) {
            return utf8(inner.filename() / path.filename());
        }
    }
    return utf8(path);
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
    return "\"" + printable(nameForUser(path)) + "\"";
}

Phrase reasonFor(const std::error_code& error) {
    return reasonFromWords(error.message());
}

File openForReading(const Path& path) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        failToRead(path, Phrase::tr("it is a folder"));
    }
    File file(openBinary(path), std::fclose);
    if (!file) {
        failToRead(path, reasonFor({errno, std::generic_category()}));
    }
    return file;
}

std::string readNextBytes(const File& file, const Path& path, std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(std::fread(bytes.data(), 1, count, file.get()));
    if (std::ferror(file.get()) != 0) {
        throw UserError(
            Phrase::tr("Reading {0} failed part of the way through.").with(describe(path)),
            Phrase::tr("Check that its drive is still connected."));
    }
    return bytes;
}

std::string readFileBytes(const Path& path, std::size_t most) {
    constexpr std::size_t kLongestRead = 65536;
    const File file = openForReading(path);
    std::string bytes;
    while (bytes.size() < most && std::feof(file.get()) == 0) {
        bytes += readNextBytes(file, path, std::min(kLongestRead, most - bytes.size()));
    }
    return bytes;
}

std::string bytesIfReadable(const Path& path, std::size_t most) {
    try {
        std::error_code missing;
        return fs::is_regular_file(path, missing) ? readFileBytes(path, most) : "";
    } catch (const UserError&) {
        return "";
    }
}

void createFolders(const Path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error) {
        throw UserError(Phrase::tr("Cannot create the folder {0}: {1}.")
                            .with(describe(folder), reasonFor(error)),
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

std::error_code movePath(const Path& from, const Path& to, std::chrono::milliseconds longestWait) {
    return retryWhileHeld(longestWait, [&] {
        std::error_code error;
        fs::rename(from, to, error);
        return error;
    });
}

AtomicFile::AtomicFile(const Path& target) : target_(target), replaced_(followLinks(target)) {
    std::error_code ignored;
    const fs::file_status status = fs::status(target, ignored);
    if (fs::is_directory(status)) {
        fail(Phrase::tr("it is a folder"));
    }
    if (fs::is_other(status)) {
        // A pipe or a device must be written to, not replaced.
        file_ = std::make_unique<QFile>(qtPath(target));
    } else if (fs::exists(status) && !QFileInfo(qtPath(target)).isWritable()) {
        fail(Phrase::tr("it is read-only"));
    } else {
        // QSaveFile discards its work if the target is held, so it gets a name that nobody holds.
        const QString unique = QUuid::createUuid().toString(QUuid::Id128).left(8);
        file_ = std::make_unique<QSaveFile>(qtPath(replaced_) + "." + unique);
    }
    if (!file_->open(QIODevice::WriteOnly)) {
        failAsFileDid();
    }
    if (fs::is_regular_file(status)) {
        file_->setPermissions(QFile::permissions(qtPath(target)));
    }
}

AtomicFile::~AtomicFile() = default;

void AtomicFile::write(std::string_view bytes) {
    errno = 0;
    if (file_->write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes)) {
        failAsFileDid();
    }
}

void AtomicFile::commit(std::chrono::milliseconds longestWait) {
    // Qt 6.4's commit() overlooks a failure of its own last flush.
    errno = 0;
    if (!file_->flush()) {
        failAsFileDid();
    }
    auto* replacement = qobject_cast<QSaveFile*>(file_.get());
    if (replacement == nullptr) {
        return;
    }
    if (!replacement->commit()) {
        failAsFileDid();
    }
    const Path finished = pathFromUtf8(replacement->fileName().toStdString());
    if (const std::error_code error = movePath(finished, replaced_, longestWait)) {
        QFile::remove(replacement->fileName());
        fail(reasonFor(error));
    }
}

void AtomicFile::fail(const Phrase& reason) const {
    throw UserError(
        Phrase::tr("Cannot write {0}: {1}.").with(describe(target_), reason),
        Phrase::tr("Check that its folder exists, that you may write there, and that the disk "
                   "has room."));
}

void AtomicFile::failAsFileDid() const {
    // Qt has no words for a disk that fills in the middle of one write.
    if (errno == ENOSPC || errno == EFBIG) {
        fail(reasonFor({errno, std::generic_category()}));
    }
    fail(reasonFromWords(file_->errorString().toStdString()));
}

void writeFileAtomically(const Path& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace facewire
