#pragma once

#include <span>
#include <string>
#include <vector>

// A shape's name as words, in lower case and one width of characters.
namespace facewire::rigging {

struct Word {
    std::string text;
    bool followsDot = false;

    bool isNumber() const { return text[0] >= '0' && text[0] <= '9'; }
    bool isAscii() const { return static_cast<unsigned char>(text[0]) < 0x80; }

    // Text in other scripts has no spaces, so it may stand anywhere in a word.
    bool is(const std::string& wanted) const;
    bool holds(const std::string& wanted) const;  // So may a longer English one.
};
using Words = std::vector<Word>;

Words wordsOf(std::string_view name);

// The same for names that differ only in how their words are parted.
std::string keyOf(std::span<const Word> words);

}  // namespace facewire::rigging
