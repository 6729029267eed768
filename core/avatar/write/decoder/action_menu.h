#pragma once

#include "core/avatar/write/description.h"

namespace facewire::avatar {

inline constexpr std::size_t kMostHeldInMenu = 28;

// The controls that ask the app for actions. `held` are the expressions that get a toggle.
std::vector<MenuControl> actionMenu(const std::vector<std::string>& held);

}  // namespace facewire::avatar
