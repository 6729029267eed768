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

// A UserError if `wanted` adds F12 alone, which Windows keeps for debuggers. Parsing does not
// refuse it, so that a stored file that has it keeps its other hotkeys, and they can be edited.
void refuseReservedKeys(std::string_view wanted, std::string_view before);

}  // namespace facewire
