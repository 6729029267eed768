#pragma once

#include <optional>

#include "core/base/files.h"

// Makers ship "Mia.prefab" or "Mia_PC.prefab" with "Mia_Quest.prefab", side by side or in folders
// that are named in the same way.
namespace facewire {

// Whether the two paths differ only in that the second says "Quest", "Android" or "Mobile".
bool isQuestVersionOf(const Path& pc, const Path& quest);

// Nothing unless exactly one file nearby is.
std::optional<Path> findQuestVersion(const Path& pc);

}  // namespace facewire
