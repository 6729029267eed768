#pragma once

#include <string_view>
#include <vector>

#include "core/base/json.h"

namespace facewire {

// The built-in file at that path below resources/. It must be there.
std::string_view builtInFile(std::string_view path);

// The built-in JSON files whose paths below resources/ start with `start`, sorted by path. There
// must be at least one.
std::vector<Json> builtInJson(std::string_view start);

}  // namespace facewire
