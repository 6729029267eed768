#pragma once

#include <QUdpSocket>
#include <map>
#include <memory>
#include <optional>

#include "core/face/layouts/layout.h"
#include "tests/harness/osc_bytes.h"

namespace facewire::test {

// Listens on a loopback port, and like VRChat keeps the last value of each address.
// Each query first reads what has arrived.
class FakeVrchat {
public:
    using Datagram = std::vector<OscMessage>;

    FakeVrchat();

    int port() const { return socket_->localPort(); }
    std::string address() const { return "127.0.0.1:" + std::to_string(port()); }

    const std::vector<Datagram>& datagrams();
    std::optional<OscMessage> latest(const std::string& address);

    // By its name on the avatar, such as "Facewire/Active".
    std::optional<double> parameter(const std::string& name);

    // What the layout's Ints decode to. An unset Int is 0.
    Weights face(const Layout& layout);

    // As when another avatar is loaded.
    void forget();

    void send(int toPort, const std::string& address, const OscArgument& argument);

private:
    void poll();

    std::unique_ptr<QUdpSocket> socket_;
    std::vector<Datagram> datagrams_;
    std::map<std::string, OscMessage> latest_;
};

}  // namespace facewire::test
