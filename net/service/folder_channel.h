#pragma once

#include <QLocalServer>
#include <QLockFile>

#include "core/base/files.h"

namespace facewire {

// A local socket that belongs to one configuration folder. One program at a time holds it, and only
// its user can open it.
class FolderChannel {
public:
    // `purpose` tells a folder's channels apart.
    FolderChannel(const Path& configFolder, const QString& purpose);

    // For QLocalSocket.
    static QString nameOf(const Path& configFolder, const QString& purpose);

    // False while another program holds it.
    bool claim();

    const QString& name() const { return name_; }
    QLocalServer& server() { return server_; }

private:
    QString name_;
    bool isClaimed_ = false;
    QLockFile lock_;
    QLocalServer server_;
};

}  // namespace facewire
