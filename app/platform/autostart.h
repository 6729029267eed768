#pragma once

#include <string_view>

namespace facewire {

// Whether the window opens when this user logs in. False too if they switched it off in the
// system's own list.
bool startsAtLogin();

// `options` are plain flags for the window, such as "--minimized". Failures are UserErrors.
void setStartAtLogin(bool on, std::string_view options = {});

}  // namespace facewire
