#pragma once

#include <QSocketNotifier>
#include <functional>
#include <list>
#include <memory>
#include <string_view>
#include <vector>

#include "core/base/user_error.h"
#include "net/udp/udp_socket.h"

namespace facewire {

// The system keeps the port from programs, so closing one would not help.
struct PortReserved : UserError {
    using UserError::UserError;
};

// Listens on one UDP port, in IPv4 and IPv6.
class UdpPort {
public:
    struct Listener {
        std::function<void(std::string_view datagram, const Endpoint& sender)> onDatagram;
        std::function<void()> onDrained;  // All that was waiting has been handed over.
    };

    // A port that cannot be had is a UserError, whose fix ends with `otherPortAdvice`.
    UdpPort(quint16 port, bool loopbackOnly, const Phrase& otherPortAdvice, Listener listener);

    quint16 port() const { return sockets_.front()->port(); }

    // Whether a program that came later has the port too, and we take its traffic.
    bool shadowsAnother() const;

    void send(std::string_view datagram, const Endpoint& to);

private:
    void watch(UdpSocket& socket);
    void drain(UdpSocket& socket);

    Listener listener_;
    bool isLoopbackOnly_;
    std::vector<std::unique_ptr<UdpSocket>> sockets_;
    std::list<QSocketNotifier> notifiers_;  // After the sockets, so that they end first.
    std::vector<char> buffer_;
};

}  // namespace facewire
