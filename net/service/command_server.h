#pragma once

#include "core/base/json.h"
#include "net/service/folder_channel.h"
#include "net/service/service.h"

class QLocalSocket;

namespace facewire {

// Lets the commands reach a service. If another Facewire with the same configuration folder has the
// channel, this one takes it when that one ends.
class CommandServer : public QObject {
public:
    explicit CommandServer(Service& service);

private:
    void accept();
    void read(QLocalSocket& socket);
    void answer(const Json& asked, QLocalSocket& socket);
    void act(const std::string& action, QLocalSocket& socket);
    Json replyTo(const std::string& name, const Json& asked);

    Service& service_;
    FolderChannel channel_;
};

}  // namespace facewire
