#pragma once

#include "core/base/json.h"

namespace facewire {

// `text`, which is a sound JSON object, changed no more than is needed to say `wanted`. All its
// comments stay, and so do the order and the spacing of what a person wrote.
std::string editedJson(std::string_view text, const Json& wanted);

}  // namespace facewire
