#pragma once

#include <string>

namespace facewire {

// The page docs/reference/settings.md.
std::string settingsReference();

}  // namespace facewire
