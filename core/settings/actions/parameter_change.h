#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace facewire {

// A value for one of the avatar's own parameters.
struct ParameterChange {
    enum class Written { AsBool, AsInt, AsFloat };

    std::string name;
    float value = 1;
    Written written = Written::AsBool;  // It stands for the type while the avatar is not known.
    bool hasValue = false;              // If not, the name stood alone.

    bool operator==(const ParameterChange&) const = default;
};

// From "Ears", "Ears=false", "Outfit=3" or "Glow=0.5". Nothing for empty text, and a UserError for
// text of another form.
std::optional<ParameterChange> parseParameterChange(std::string_view text);

}  // namespace facewire
