#pragma once

#include "core/avatar/write/description.h"

namespace facewire::avatar {

inline constexpr std::size_t kMostHeldInMenu = 28;  // Beside the avatar's own expressions.

// An expression that gets a toggle.
struct HeldInMenu {
    std::string name;  // Its whole one.
    std::string title;
};

// The controls that ask the app for actions.
std::vector<MenuControl> actionMenu(const std::vector<HeldInMenu>& held);

}  // namespace facewire::avatar
