#pragma once

#include <vector>

#include "core/settings/actions/action.h"
#include "core/settings/actions/key_chord.h"

namespace facewire {

struct Hotkey {
    KeyChord keys;
    ShowAction action;

    bool operator==(const Hotkey&) const = default;
};

inline constexpr std::size_t kMaxHotkeys = 64;

// The text of the setting hotkeys: "F9=recentre | Ctrl+Alt+1=hold/emote/smile". Text of another
// form, or with the same keys twice, is a UserError.
std::vector<Hotkey> parseHotkeys(std::string_view text);
std::string formatHotkeys(const std::vector<Hotkey>& hotkeys);

}  // namespace facewire
