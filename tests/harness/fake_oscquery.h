#pragma once

#include <QTcpServer>
#include <memory>
#include <optional>

#include "tests/harness/fake_vrchat.h"
#include "tests/support/avatars.h"

namespace facewire::test {

// VRChat's OSCQuery server. It answers while the test runs Qt's events. As with the real one, its
// Content-Length counts characters and not bytes.
class FakeOscQuery {
public:
    FakeOscQuery(int oscPort, AvatarInfo worn, const char* host = "127.0.0.1");

    int port() const { return server_->serverPort(); }

    // What VRChat writes in its log when it starts.
    std::string logLine() const;

    AvatarInfo avatar;
    std::string name = "VRChat-Client-A1B2C3";
    std::optional<std::string> rawAvatarReply;  // Sent as it is, in place of the /avatar node.
    std::optional<AvatarInfo> staleList;        // Listed under the id of the avatar that is worn.
    FakeVrchat* applies = nullptr;              // Whose parameters are given as the values.
    std::function<double(const AvatarInput&, double sent)> distorts;  // What it makes of them.
    bool isChunked = false;
    int requests = 0;
    int lists = 0;  // The requests for the /avatar node.

private:
    std::string answer(const std::string& path);
    AvatarInfo listed() const;

    int oscPort_;
    std::unique_ptr<QTcpServer> server_;
};

// The whole reply of a server on loopback to these bytes.
std::string httpExchange(int port, const std::string& request);

}  // namespace facewire::test
