#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "net/udp/endpoint.h"

namespace facewire {

// One of the system's UDP sockets, which never blocks. Every frame passes through two, and
// QUdpSocket's layers would add to its delay and CPU time.
class UdpSocket {
public:
    // Bound to `local`, and shared with no other program. QHostAddress::Any is IPv4 and IPv6.
    explicit UdpSocket(const Endpoint& local);
    ~UdpSocket();
    UdpSocket(const UdpSocket&) = delete;
    UdpSocket& operator=(const UdpSocket&) = delete;

    // The system's code for why it could not be opened, or 0. It then sends and receives nothing.
    int error() const { return error_; }
    bool wasTaken() const;
    bool wasForbidden() const;

    qintptr descriptor() const { return descriptor_; }
    quint16 port() const;

    // The next waiting datagram, in `buffer`. An IPv4 sender is given as such.
    std::optional<std::string_view> receive(std::span<char> buffer);
    const Endpoint& lastSender() const { return sender_; }

    void aimAt(const Endpoint& target);
    bool send(std::string_view datagram);

private:
    struct Address;  // The system's form of an Endpoint.

    bool open(const Endpoint& local);
    void close();

    qintptr descriptor_ = -1;
    bool isIpv6_ = false;
    int error_ = 0;
    Endpoint sender_;
    std::unique_ptr<Address> senderAddress_;
    std::unique_ptr<Address> target_;
};

}  // namespace facewire
