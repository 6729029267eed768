#include "core/base/text_file.h"

#include <QStringDecoder>
#include <QStringEncoder>
#include <algorithm>

#include "core/base/user_error.h"

namespace facewire {
namespace {

constexpr std::size_t kBytesAtOnce = 16384;

[[noreturn]] void refuseSize(const Path& path, const Phrase& cause, std::size_t limit) {
    throw UserError(cause.with(describe(path), limit / 1024),
                    Phrase::tr("Check that it is the right file."));
}

}  // namespace

// Both halves keep their state, since a character may straddle two reads.
class TextFile::Converter {
public:
    explicit Converter(QStringConverter::Encoding from) : decoder_(from) {}

    std::string toUtf8(const std::string& bytes) {
        const QString text = decoder_.decode(QByteArrayView(bytes));
        return QByteArray(encoder_.encode(text)).toStdString();
    }

private:
    QStringDecoder decoder_;
    QStringEncoder encoder_{QStringConverter::Utf8};
};

TextFile::TextFile(const Path& path, std::size_t maxLineBytes)
    : path_(path), file_(openForReading(path)), maxLineBytes_(maxLineBytes) {
    buffer_ = readNextBytes(file_, path_, kBytesAtOnce);
    if (const auto encoding = QStringConverter::encodingForData(buffer_)) {
        converter_ = std::make_unique<Converter>(*encoding);
        buffer_ = converter_->toUtf8(buffer_);
    }
}

TextFile::~TextFile() = default;

bool TextFile::readLine(std::string& line) {
    line.clear();
    while (position_ < buffer_.size() || refill()) {
        const bool endsLastLine = afterCarriageReturn_ && buffer_[position_] == '\n';
        afterCarriageReturn_ = false;
        if (endsLastLine) {
            ++position_;
            continue;
        }
        const std::string_view rest = std::string_view(buffer_).substr(position_);
        const auto end = std::ranges::find_if(rest, [](char c) { return c == '\n' || c == '\r'; });
        line.append(rest.begin(), end);
        if (line.size() > maxLineBytes_) {
            refuseSize(path_, Phrase::tr("{0} has a line longer than the limit of {1} kB."),
                       maxLineBytes_);
        }
        position_ += end - rest.begin();
        if (end != rest.end()) {
            afterCarriageReturn_ = *end == '\r';
            ++position_;
            return true;
        }
    }
    return !line.empty();
}

bool TextFile::refill() {
    buffer_ = readNextBytes(file_, path_, kBytesAtOnce);
    position_ = 0;
    if (converter_) {
        buffer_ = converter_->toUtf8(buffer_);
    }
    return !buffer_.empty();
}

std::string readTextFile(const Path& path, std::size_t maxBytes) {
    TextFile file(path, maxBytes);
    std::string text;
    for (std::string line; file.readLine(line);) {
        text.append(line).append("\n");
        if (text.size() > maxBytes) {
            refuseSize(path, Phrase::tr("{0} is larger than the limit of {1} kB."), maxBytes);
        }
    }
    return text;
}

}  // namespace facewire
