#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace facewire {

// A parameter that can be set over OSC.
struct AvatarInput {
    enum class Type { Bool, Int, Float };

    std::string name;
    std::string address;
    Type type = Type::Float;
    bool operator==(const AvatarInput&) const = default;
};

// By name. A Bool is 0 or 1.
using ParameterValues = std::map<std::string, double, std::less<>>;

// What is known of the avatar that the user wears. Its id and name are printable, but come from
// strangers: they are only ever shown as plain text or compared.
struct AvatarInfo {
    std::string id;
    std::string name;
    std::optional<std::vector<AvatarInput>> inputs;
    std::optional<bool> takesNativeFace;
    ParameterValues values{};  // As OSCQuery has them, without those that it does not know.

    bool operator==(const AvatarInfo&) const = default;
};

}  // namespace facewire
