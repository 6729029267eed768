#pragma once

#include <string_view>

namespace facewire {

std::string_view version();

}  // namespace facewire
