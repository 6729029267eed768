#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "core/settings/avatar_list.h"

// The smallest changes to a configuration folder. Each holds enough to be taken back.
namespace facewire {

struct ValueEdit {
    std::string profile;  // Whose file has it. The default profile's also has this PC's settings.
    std::string key;
    std::optional<SettingValue> before;
    std::optional<SettingValue> after;
};

// A value from the command line, which ends when the user sets that setting.
struct OverrideEdit {
    std::string key;
    std::optional<SettingValue> before;
    std::optional<SettingValue> after;
};

struct AvatarEdit {
    std::string id;
    std::optional<AvatarEntry> before;
    std::optional<AvatarEntry> after;
};

// A file or a folder changes its place. Nothing is ever erased: it goes to the folder "deleted".
struct PlaceEdit {
    Path before;
    Path after;
};

using Edit = std::variant<ValueEdit, OverrideEdit, AvatarEdit, PlaceEdit>;
using Edits = std::vector<Edit>;

// The edits that take these back.
inline Edits reversed(const Edits& edits) {
    Edits back(edits.rbegin(), edits.rend());
    for (Edit& edit : back) {
        std::visit([](auto& one) { std::swap(one.before, one.after); }, edit);
    }
    return back;
}

}  // namespace facewire
