#pragma once

#include <QLocalServer>
#include <QLockFile>
#include <functional>

#include "core/base/files.h"

namespace facewire {

// One window for each configuration folder: two would fight over its ports and its files.
class SingleInstance {
public:
    explicit SingleInstance(const Path& configFolder);

    // False if another window has the folder, which is then asked to come forward.
    bool claim();

    void onLaterLaunch(std::function<void()> comeForward);

private:
    QString name_;
    QLockFile lock_;
    QLocalServer server_;
};

}  // namespace facewire
