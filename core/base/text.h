#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace facewire {

constexpr char lowerAscii(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::string_view trimmed(std::string_view text);
std::string lowerCase(std::string_view text);
bool equalsIgnoringCase(std::string_view a, std::string_view b);

// Removes the text up to the first separator, and the separator, from `rest`, and returns it.
std::string_view takeUntil(std::string_view& rest, char separator);

std::string joined(const std::vector<std::string>& parts, std::string_view separator = ", ");

// Those that commas, semicolons or spaces separate.
std::vector<std::string> listedAddresses(std::string text);

// The whole text as a finite number, whatever the system's locale.
std::optional<double> parseNumber(std::string_view text);

// Outside text made fit for one line of a log or a label: valid UTF-8, with no control characters.
std::string printable(std::string_view text, std::size_t maxBytes = 300);

// Outside text for a message: printable, short and in quotation marks.
std::string inQuotes(std::string_view text);

}  // namespace facewire
