#include "core/settings/actions/key_chord.h"

#include <algorithm>
#include <vector>

#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

struct KnownKey {
    std::string name;
    std::uint32_t x11Symbol;
    std::uint32_t windowsKey;
    bool worksAlone = false;
};

std::vector<KnownKey> makeKeys() {
    std::vector<KnownKey> keys{{"Space", 0x20, 0x20},
                               {"PgUp", 0xff55, 0x21},
                               {"PgDown", 0xff56, 0x22},
                               {"End", 0xff57, 0x23},
                               {"Home", 0xff50, 0x24},
                               {"Left", 0xff51, 0x25},
                               {"Up", 0xff52, 0x26},
                               {"Right", 0xff53, 0x27},
                               {"Down", 0xff54, 0x28},
                               {"Ins", 0xff63, 0x2d},
                               {"Del", 0xffff, 0x2e},
                               {"Pause", 0xff13, 0x13, true},
                               {"ScrollLock", 0xff14, 0x91, true},
                               {"NumTimes", 0xffaa, 0x6a, true},
                               {"NumPlus", 0xffab, 0x6b, true},
                               {"NumMinus", 0xffad, 0x6d, true},
                               {"NumDivide", 0xffaf, 0x6f, true}};
    for (std::uint32_t letter = 0; letter < 26; ++letter) {
        keys.push_back(
            {std::string(1, static_cast<char>('A' + letter)), 'a' + letter, 'A' + letter});
    }
    for (std::uint32_t digit = 0; digit < 10; ++digit) {
        keys.push_back({std::to_string(digit), '0' + digit, '0' + digit});
        keys.push_back({"Num" + std::to_string(digit), 0xffb0 + digit, 0x60 + digit, true});
    }
    for (std::uint32_t index = 0; index < 24; ++index) {
        keys.push_back({"F" + std::to_string(index + 1), 0xffbe + index, 0x70 + index, true});
    }
    return keys;
}

bool* modifierNamed(const std::string& name, KeyChord& chord) {
    if (name == "ctrl" || name == "control") {
        return &chord.ctrl;
    }
    if (name == "win" || name == "meta" || name == "super") {
        return &chord.meta;
    }
    return name == "alt" ? &chord.alt : name == "shift" ? &chord.shift : nullptr;
}

}  // namespace

KeyChord parseChord(std::string_view text) {
    static const std::vector<KnownKey> kKeys = makeKeys();
    KeyChord chord;
    std::string_view rest = text;
    std::string word = lowerCase(trimmed(takeUntil(rest, '+')));
    while (bool* modifier = modifierNamed(word, chord)) {
        *modifier = true;
        word = lowerCase(trimmed(takeUntil(rest, '+')));
    }
    const auto known = std::ranges::find_if(
        kKeys, [&](const KnownKey& key) { return equalsIgnoringCase(key.name, word); });
    if (known == kKeys.end() || !rest.empty()) {
        throw UserError(Phrase::tr("{0} cannot be a hotkey.").with(inQuotes(trimmed(text))),
                        Phrase::tr("Use a letter, a digit, an arrow, a function key or the number "
                                   "pad, such as Ctrl+Alt+P or F9."));
    }
    if (!known->worksAlone && !chord.ctrl && !chord.alt && !chord.meta) {
        throw UserError(Phrase::tr("As a hotkey, {0} could no longer be typed in any program.")
                            .with(inQuotes(trimmed(text))),
                        Phrase::tr("Hold Ctrl or Alt with it."));
    }
    chord.key = known->name;
    chord.x11Symbol = known->x11Symbol;
    chord.windowsKey = known->windowsKey;
    return chord;
}

std::string formatChord(const KeyChord& chord) {
    return std::string(chord.ctrl ? "Ctrl+" : "") + (chord.alt ? "Alt+" : "") +
           (chord.shift ? "Shift+" : "") + (chord.meta ? "Win+" : "") + chord.key;
}

}  // namespace facewire
