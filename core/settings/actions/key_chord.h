#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace facewire {

// A key and the modifiers that are held with it.
struct KeyChord {
    std::string key;  // Such as "P", "F9" or "Num1".
    std::uint32_t x11Symbol = 0;
    std::uint32_t windowsKey = 0;
    bool ctrl = false;
    bool alt = false;
    bool shift = false;
    bool meta = false;

    bool operator==(const KeyChord&) const = default;
};

// From "Ctrl+Alt+P", in any letter case. An unknown key is a UserError, and so is one that typing
// needs, unless Ctrl, Alt or Win goes with it.
KeyChord parseChord(std::string_view text);
std::string formatChord(const KeyChord& chord);

}  // namespace facewire
