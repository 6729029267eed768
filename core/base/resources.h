#pragma once

#include <vector>

#include "core/base/json.h"

namespace facewire {

// The built-in JSON files whose paths below resources/ start with `start`, sorted by path. There
// must be at least one.
std::vector<Json> builtInJson(std::string_view start);

}  // namespace facewire
