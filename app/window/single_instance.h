#pragma once

#include <functional>

#include "net/service/folder_channel.h"

namespace facewire {

// One window for each configuration folder: two would fight over its ports.
class SingleInstance {
public:
    explicit SingleInstance(const Path& configFolder) : channel_(configFolder, "") {}

    // False if another window has the folder, which is then asked to come forward.
    bool claim();

    void onLaterLaunch(std::function<void()> comeForward);

private:
    FolderChannel channel_;
};

}  // namespace facewire
