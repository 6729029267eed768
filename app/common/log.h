#pragma once

#include <string_view>

#include "core/base/files.h"
#include "core/settings/settings_file.h"

// Messages go to standard error, and to the log file once there is one. Each is kept to one line.
namespace facewire {

Path logFile(const Path& folder);

// A log that cannot be written is only worth a warning.
void startLogFile(const Path& folder);

void logInfo(std::string_view message);
void logWarning(std::string_view message);
void logWarnings(const Warnings& warnings);
void logError(std::string_view message);

}  // namespace facewire
