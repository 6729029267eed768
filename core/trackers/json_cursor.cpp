#include "core/trackers/json_cursor.h"

#include <algorithm>

#include "core/base/text.h"

namespace facewire {
namespace {

bool isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

}  // namespace

std::string_view JsonCursor::string() {
    expect('"');
    for (std::size_t end = 0; !failed_ && end < rest_.size(); end += rest_[end] == '\\' ? 2 : 1) {
        if (rest_[end] == '"') {
            const std::string_view text = rest_.substr(0, end);
            rest_.remove_prefix(end + 1);
            return text;
        }
    }
    failed_ = true;
    return {};
}

double JsonCursor::number() {
    const std::optional<double> value = parseNumber(word());
    failed_ = failed_ || !value;
    return value.value_or(0);
}

bool JsonCursor::boolean() {
    const std::string_view text = word();
    failed_ = failed_ || (text != "true" && text != "false");
    return text == "true";
}

void JsonCursor::skipValue() {
    switch (peek()) {
        case '{':
            object([this](std::string_view /*name*/) { skipValue(); });
            break;
        case '[':
            array([this] { skipValue(); });
            break;
        case '"':
            string();
            break;
        default:
            failed_ = word().empty();
    }
}

bool JsonCursor::takeNull() {
    if (peek() != 'n') {
        return false;
    }
    failed_ = word() != "null";
    return true;
}

char JsonCursor::peek() {
    while (!rest_.empty() && isSpace(rest_.front())) {
        rest_.remove_prefix(1);
    }
    return failed_ || rest_.empty() ? '\0' : rest_.front();
}

bool JsonCursor::take(char mark) {
    const bool isThere = peek() == mark;
    rest_.remove_prefix(isThere ? 1 : 0);
    return isThere;
}

std::string_view JsonCursor::word() {
    if (peek() == '\0') {
        return {};
    }
    const auto* const end = std::find_if(rest_.begin(), rest_.end(), [](char c) {
        return c == ',' || c == '}' || c == ']' || isSpace(c);
    });
    const std::string_view text(rest_.begin(), end);
    rest_.remove_prefix(text.size());
    return text;
}

}  // namespace facewire
