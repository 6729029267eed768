#include "core/settings/actions/hotkeys.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire {

std::vector<Hotkey> parseHotkeys(std::string_view text) {
    std::vector<Hotkey> hotkeys;
    while (!text.empty()) {
        std::string_view entry = trimmed(takeUntil(text, '|'));
        if (entry.empty()) {
            continue;
        }
        if (entry.find('=') == std::string_view::npos || hotkeys.size() == kMaxHotkeys) {
            throw UserError(
                Phrase::tr("The hotkey {0} cannot be added.").with(inQuotes(entry)),
                Phrase::tr("Write up to {0} of them, as in F9=recentre | Ctrl+Alt+P=toggle-pause.")
                    .with(kMaxHotkeys));
        }
        const KeyChord keys = parseChord(takeUntil(entry, '='));
        if (const auto same = std::ranges::find(hotkeys, keys, &Hotkey::keys);
            same != hotkeys.end()) {
            throw UserError(Phrase::tr("{0} is already the hotkey for {1}.")
                                .with(formatChord(keys), formatAction(same->action)),
                            Phrase::tr("Choose other keys, or remove that one first."));
        }
        hotkeys.push_back({keys, parseAction(entry)});
    }
    return hotkeys;
}

std::string formatHotkeys(const std::vector<Hotkey>& hotkeys) {
    std::vector<std::string> entries;
    entries.reserve(hotkeys.size());
    for (const Hotkey& hotkey : hotkeys) {
        entries.push_back(formatChord(hotkey.keys) + "=" + formatAction(hotkey.action));
    }
    return joined(entries, " | ");
}

void refuseReservedKeys(std::string_view wanted, std::string_view before) {
    const auto hasReserved = [](std::string_view text) {
        return std::ranges::count(parseHotkeys(text), parseChord("F12"), &Hotkey::keys) > 0;
    };
    if (hasReserved(wanted) && !hasReserved(before)) {
        throw UserError(Phrase::tr("Windows reserves F12, so alone it cannot be a hotkey."),
                        Phrase::tr("Hold Ctrl or Alt with it."));
    }
}

}  // namespace facewire
