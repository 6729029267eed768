#pragma once

#include <string>

namespace facewire {

// The page docs/settings.md.
std::string settingsReference();

}  // namespace facewire
