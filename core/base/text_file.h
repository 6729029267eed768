#pragma once

#include <memory>
#include <string>

#include "core/base/files.h"

namespace facewire {

// Reads a text file a line at a time, as UTF-8, however Notepad or Excel saved it: with or without
// a byte order mark, in UTF-16, with any line ending. Failures are UserErrors.
class TextFile {
public:
    TextFile(const Path& path, std::size_t maxLineBytes);
    ~TextFile();
    TextFile(const TextFile&) = delete;
    TextFile& operator=(const TextFile&) = delete;

    // False at the end of the file.
    bool readLine(std::string& line);

private:
    class Converter;

    bool refill();

    Path path_;
    File file_;
    std::size_t maxLineBytes_;
    std::unique_ptr<Converter> converter_;  // Null with no byte order mark.
    std::string buffer_;
    std::size_t position_ = 0;
    bool afterCarriageReturn_ = false;
};

// The whole file as UTF-8 with "\n" line endings. A file of more than `maxBytes` is refused.
std::string readTextFile(const Path& path, std::size_t maxBytes);

}  // namespace facewire
