#pragma once

#include <QString>
#include <functional>
#include <string>

#include "core/base/files.h"

namespace facewire::ui {

// What the window needs of the system. Failures are UserErrors.
struct Platform {
    enum class FileUse { Open, Save };

    // It is slow, and is called on another thread.
    std::function<void()> allowThroughFirewall;

    std::function<bool()> startsAtLogin;
    std::function<void(bool)> setStartAtLogin;

    // While the user presses the keys for a new hotkey, those that are set must reach the window.
    std::function<void(bool)> suspendHotkeys = [](bool /*suspended*/) {};

    // Asks the user for a file. Empty if they cancel.
    std::function<Path(FileUse, const QString& title, const Path& start, const QString& filter)>
        pickFile;
    // Opens a file or a folder in the system's own program.
    std::function<void(const Path&)> open;
    std::function<void(const std::string&)> logWarning;

    Path logFile;
    Path home;
    Path exportFolder;
};

}  // namespace facewire::ui
