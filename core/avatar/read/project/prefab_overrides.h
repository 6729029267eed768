#pragma once

#include "core/avatar/read/project/unity_yaml.h"

namespace facewire::project {

// Applies an entry of m_Modifications, whose path is like "m_Materials.Array.data[2]". Returns the
// number of values that it added or passed, as a measure of its cost.
std::size_t applyOverride(const Yaml& modification, Yaml& fields);

}  // namespace facewire::project
