#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace facewire {

inline constexpr std::string_view kActionAddress = "/facewire/do";

// The text of the action that an OSC message asks for, which may still be a wrong one. `rest` is
// the address after kActionAddress. Nothing for a button that was only let go.
std::optional<std::string> actionInMessage(std::string_view rest, std::optional<double> number,
                                           std::string_view text);

}  // namespace facewire
