#pragma once

#include <QTcpServer>
#include <optional>
#include <string>

#include "net/udp/endpoint.h"

namespace facewire {

// The whole HTTP answer to a request, or nothing while the request is incomplete. `osc` is where we
// take OSC.
std::optional<std::string> answerQuery(std::string_view request, const Endpoint& osc);

// Our OSCQuery answer, which tells VRChat to send us the avatar's messages. It has no state to
// change and serves no file.
class QueryServer {
public:
    // It listens on loopback alone, unless `machine` is another, which it then answers too.
    QueryServer(const QHostAddress& machine, quint16 oscPort);

    // 0 if it could not start.
    int port() const { return server_.serverPort(); }

private:
    void serve(QTcpSocket* client);

    QHostAddress machine_;
    quint16 oscPort_;
    QTcpServer server_;
};

}  // namespace facewire
