#pragma once

#include <QUdpSocket>
#include <memory>
#include <string>
#include <vector>

#include "core/face/face.h"

namespace facewire::test {

// A face as iFacialMocap's v1 text, mirrored as the app does it.
std::string iFacialMocapText(const Face& face, bool tracked = true);

class FakePhone {
public:
    // `host` is a loopback address; 127.0.0.2 passes for a second device.
    explicit FakePhone(int bridgePort, const char* host = "127.0.0.1");

    int port() const { return socket_->localPort(); }
    bool isOpen() const { return port() != 0; }

    void send(std::string_view datagram);

    // With a trembling head, as a real face has, so that it does not count as frozen.
    void show(Face face, bool tracked = true);

    // All that it has been sent so far.
    const std::vector<std::string>& received();

private:
    std::unique_ptr<QUdpSocket> socket_;
    int bridgePort_;
    int frames_ = 0;
    std::vector<std::string> received_;
};

}  // namespace facewire::test
