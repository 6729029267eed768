#include "core/base/text_file.h"

#include <fmt/format.h>

#include "core/base/user_error.h"

namespace facewire {
namespace {

constexpr int kEnd = -1;

void appendUtf8(std::string& text, unsigned codePoint) {
    const int following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    const unsigned lead = following == 1 ? 0xc0 : following == 2 ? 0xe0 : 0xf0;
    text += static_cast<char>(lead | (codePoint >> (6 * following)));
    for (int i = following - 1; i >= 0; --i) {
        text += static_cast<char>(0x80 | ((codePoint >> (6 * i)) & 0x3f));
    }
}

[[noreturn]] void refuseSize(const Path& path, std::string_view what, std::size_t limit) {
    throw UserError(
        fmt::format("{} {} than the limit of {} kB.", describe(path), what, limit / 1024),
        "Check that it is the right file.");
}

}  // namespace

TextFile::TextFile(const Path& path, std::size_t maxLineBytes)
    : path_(path), file_(openForReading(path)), maxLineBytes_(maxLineBytes) {
    refill();
    if (buffer_.starts_with("\xef\xbb\xbf")) {
        position_ = 3;
    } else if (buffer_.starts_with("\xff\xfe")) {
        encoding_ = Encoding::Utf16LittleEndian;
        position_ = 2;
    } else if (buffer_.starts_with("\xfe\xff")) {
        encoding_ = Encoding::Utf16BigEndian;
        position_ = 2;
    }
}

bool TextFile::readLine(std::string& line) {
    line.clear();
    int unit = nextUnit();
    if (afterCarriageReturn_ && unit == '\n') {
        unit = nextUnit();
    }
    if (unit == kEnd) {
        return false;
    }
    for (; unit != kEnd && unit != '\n' && unit != '\r'; unit = nextUnit()) {
        appendUnit(line, unit);
        if (line.size() > maxLineBytes_) {
            refuseSize(path_, "has a line longer", maxLineBytes_);
        }
    }
    afterCarriageReturn_ = unit == '\r';
    return true;
}

bool TextFile::refill() {
    buffer_.resize(16384);
    buffer_.resize(std::fread(buffer_.data(), 1, buffer_.size(), file_.get()));
    position_ = 0;
    if (std::ferror(file_.get()) != 0) {
        throw UserError(fmt::format("Reading {} failed part of the way through.", describe(path_)),
                        "Check that its drive is still connected.");
    }
    return !buffer_.empty();
}

int TextFile::nextByte() {
    if (position_ == buffer_.size() && !refill()) {
        return kEnd;
    }
    return static_cast<unsigned char>(buffer_[position_++]);
}

int TextFile::nextUnit() {
    const int first = nextByte();
    if (encoding_ == Encoding::Utf8 || first == kEnd) {
        return first;
    }
    const int second = nextByte();
    if (second == kEnd) {
        return kEnd;
    }
    return encoding_ == Encoding::Utf16LittleEndian ? first + second * 256 : first * 256 + second;
}

void TextFile::appendUnit(std::string& line, int unit) {
    if (encoding_ == Encoding::Utf8 || unit < 0x80) {
        line += static_cast<char>(unit);
    } else if (unit < 0xd800 || unit > 0xdfff) {
        appendUtf8(line, unit);
    } else {
        const int low = nextUnit();
        const bool isPair = unit < 0xdc00 && low >= 0xdc00 && low <= 0xdfff;
        appendUtf8(line, isPair ? 0x10000 + ((unit - 0xd800) << 10) + (low - 0xdc00) : 0xfffd);
    }
}

std::string readTextFile(const Path& path, std::size_t maxBytes) {
    TextFile file(path, maxBytes);
    std::string text;
    for (std::string line; file.readLine(line);) {
        text.append(line).append("\n");
        if (text.size() > maxBytes) {
            refuseSize(path, "is larger", maxBytes);
        }
    }
    return text;
}

}  // namespace facewire
