#pragma once

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "core/base/phrase.h"

class QFileDevice;
class QString;

// All functions here report failures as UserError.
namespace facewire {

using Path = std::filesystem::path;

// Strings are UTF-8 everywhere. A plain conversion would use the ANSI code page on Windows.
Path pathFromUtf8(std::string_view text);
std::string utf8(const Path& path);
QString qtPath(const Path& path);

// Starts the name of a temporary folder in which an archive is unpacked, below the archive's name.
inline constexpr std::string_view kUnpackedPrefix = "facewire-package-";

// A path in quotation marks, fit for a message. An unpacked file is given as "archive/file", since
// the user knows nothing of the temporary folder.
std::string describe(const Path& path);

// The system's reason for a failure, as a clause for the end of a message.
Phrase reasonFor(const std::error_code& error);

using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

File openForReading(const Path& path);

// Fewer than `count` only at the file's end. `path` is for the message.
std::string readNextBytes(const File& file, const Path& path, std::size_t count);

// The whole file, or its first `most` bytes.
std::string readFileBytes(const Path& path, std::size_t most = SIZE_MAX);

// The same, but empty if no ordinary file can be read there.
std::string bytesIfReadable(const Path& path, std::size_t most);

void createFolders(const Path& folder);

// `path` if nothing is there, else the first free one of "name-2.ext", "name-3.ext" and so on.
Path unusedPath(const Path& path);

// Differs after any write to a file. All missing files have the same.
struct FileStamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;
    bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const Path& path);

bool isPresent(const Path& path);

// How long another program may keep a file open before that counts as a failure.
inline constexpr std::chrono::milliseconds kWaitForReaders{500};

// Renames a file or a folder, replacing a file that is there. It returns its failure.
std::error_code movePath(const Path& from, const Path& to,
                         std::chrono::milliseconds longestWait = kWaitForReaders);

// Writes beside the target and replaces it only on commit(), so a crash or a full disk leaves the
// old file whole. Without commit(), nothing is left behind.
class AtomicFile {
public:
    explicit AtomicFile(const Path& target);
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    void commit(std::chrono::milliseconds longestWait = kWaitForReaders);

private:
    [[noreturn]] void fail(const Phrase& reason) const;
    [[noreturn]] void failAsFileDid() const;

    Path target_;
    Path replaced_;  // Where the target leads, if it is a link.
    std::unique_ptr<QFileDevice> file_;
};

void writeFileAtomically(const Path& path, std::string_view bytes);

}  // namespace facewire
