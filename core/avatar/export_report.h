#pragma once

#include "core/avatar/export.h"

namespace facewire {

// What the exported avatar will do and what it will not, in plain English, each line with its end.
std::string exportReport(const ExportOptions& options);

}  // namespace facewire
