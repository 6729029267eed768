#include "core/base/text.h"

#include <QStringDecoder>
#include <algorithm>
#include <charconv>
#include <cmath>

namespace facewire {

std::string_view trimmed(std::string_view text) {
    const auto isSpace = [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '\n'; };
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::string lowerCase(std::string_view text) {
    std::string result(text);
    std::transform(result.begin(), result.end(), result.begin(), lowerAscii);
    return result;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return lowerAscii(x) == lowerAscii(y); });
}

std::string_view takeUntil(std::string_view& rest, char separator) {
    const std::string_view head = rest.substr(0, rest.find(separator));
    rest.remove_prefix(std::min(rest.size(), head.size() + 1));
    return head;
}

std::string joined(const std::vector<std::string>& parts, std::string_view separator) {
    std::string result;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        result.append(i > 0 ? separator : "").append(parts[i]);
    }
    return result;
}

std::vector<std::string> listedAddresses(std::string text) {
    std::ranges::replace_if(
        text, [](char c) { return c == ',' || c == ';'; }, ' ');
    std::vector<std::string> addresses;
    for (std::string_view rest = text; !rest.empty();) {
        if (const std::string_view address = takeUntil(rest, ' '); !address.empty()) {
            addresses.emplace_back(address);
        }
    }
    return addresses;
}

std::optional<double> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    double value = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || stop != text.data() + text.size() || !std::isfinite(value)) {
        return std::nullopt;
    }
    return value;
}

std::string printable(std::string_view text, std::size_t maxBytes) {
    // With its state kept, the decoder holds back a character that the cut has split.
    const bool isCut = text.size() > maxBytes;
    QStringDecoder decode(QStringDecoder::Utf8,
                          isCut ? QStringDecoder::Flag::Default : QStringDecoder::Flag::Stateless);
    QString decoded = decode(QByteArrayView(text.substr(0, maxBytes)));
    std::replace_if(
        decoded.begin(), decoded.end(),
        [](QChar c) { return c.category() == QChar::Other_Control; }, QChar('?'));
    return decoded.toStdString() + (isCut ? "..." : "");
}

std::string inQuotes(std::string_view text) {
    return "\"" + printable(text, 60) + "\"";
}

}  // namespace facewire
