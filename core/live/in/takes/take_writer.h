#pragma once

#include <string>

#include "core/live/in/takes/take.h"

// Facewire's own CSV form of a take. Each line ends in a newline.
namespace facewire {

std::string takeHeader();

// `speaking` is left empty when the row does not say.
std::string formatTakeRow(const TakeRow& row);

}  // namespace facewire
