#pragma once

#include <QTcpServer>
#include <memory>
#include <optional>

#include "tests/support/avatars.h"

namespace facewire::test {

// VRChat's OSCQuery server. It answers while the test runs Qt's events.
class FakeOscQuery {
public:
    FakeOscQuery(int oscPort, AvatarInfo worn, const char* host = "127.0.0.1");

    int port() const { return server_->serverPort(); }

    // What VRChat writes in its log when it starts.
    std::string logLine() const;

    AvatarInfo avatar;
    std::string name = "VRChat-Client-A1B2C3";
    std::optional<std::string> rawAvatarReply;  // Sent as it is, in place of the /avatar node.
    int requests = 0;

private:
    std::string answer(const std::string& path) const;

    int oscPort_;
    std::unique_ptr<QTcpServer> server_;
};

// The whole reply of a server on loopback to these bytes.
std::string httpExchange(int port, const std::string& request);

}  // namespace facewire::test
