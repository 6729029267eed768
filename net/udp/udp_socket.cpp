#include "net/udp/udp_socket.h"

#include <QNetworkInterface>
#include <QtEndian>
#include <cstring>
#include <utility>

#include "net/udp/system_sockets.h"

namespace facewire {
namespace {

using system_sockets::Handle;
using system_sockets::Length;

// Room for the real frames among a flood that comes while the thread is not running.
constexpr int kReceiveBufferBytes = 1024 * 1024;

void setOption(qintptr descriptor, int level, int name, int value) {
    setsockopt(static_cast<Handle>(descriptor), level, name, reinterpret_cast<const char*>(&value),
               sizeof value);
}

}  // namespace

struct UdpSocket::Address {
    sockaddr_in6 bytes{};  // The larger of the two forms.
    socklen_t size = sizeof bytes;

    // In IPv6 form, an IPv4 host is one that a socket for both can reach.
    static Address of(const Endpoint& endpoint, bool inIpv6Form) {
        Address address;
        if (inIpv6Form) {
            const Q_IPV6ADDR host = endpoint.host.toIPv6Address();
            address.bytes.sin6_family = AF_INET6;
            address.bytes.sin6_port = qToBigEndian(endpoint.port);
            address.bytes.sin6_scope_id =
                QNetworkInterface::interfaceIndexFromName(endpoint.host.scopeId());
            std::memcpy(&address.bytes.sin6_addr, &host, sizeof host);
        } else if (endpoint.host.protocol() != QAbstractSocket::IPv6Protocol) {
            sockaddr_in ipv4{};
            ipv4.sin_family = AF_INET;
            ipv4.sin_port = qToBigEndian(endpoint.port);
            ipv4.sin_addr.s_addr = qToBigEndian(endpoint.host.toIPv4Address());
            address.size = sizeof ipv4;
            std::memcpy(&address.bytes, &ipv4, sizeof ipv4);
        }
        return address;
    }

    sockaddr* raw() { return reinterpret_cast<sockaddr*>(&bytes); }

    bool operator==(const Address& other) const {
        return size == other.size && std::memcmp(&bytes, &other.bytes, size) == 0;
    }

    Endpoint endpoint() {
        QHostAddress host(raw());
        if (bytes.sin6_family == AF_INET6 && bytes.sin6_scope_id != 0) {
            host.setScopeId(
                QNetworkInterface::interfaceNameFromIndex(static_cast<int>(bytes.sin6_scope_id)));
        }
        // Both forms have the port in the same place.
        return {plainAddress(host), qFromBigEndian(bytes.sin6_port)};
    }
};

UdpSocket::UdpSocket(const Endpoint& local)
    : senderAddress_(std::make_unique<Address>()), target_(std::make_unique<Address>()) {
    const bool wantsBoth = local.host.protocol() == QAbstractSocket::AnyIPProtocol;
    if (!open(local) && wantsBoth && !wasTaken()) {
        open({QHostAddress::AnyIPv4, local.port});  // This PC has no IPv6.
    }
}

UdpSocket::~UdpSocket() {
    close();
}

bool UdpSocket::wasTaken() const {
    return error_ == system_sockets::kAddressInUse;
}

bool UdpSocket::wasForbidden() const {
    return error_ == system_sockets::kNotAllowed;
}

quint16 UdpSocket::port() const {
    Address own;
    getsockname(static_cast<Handle>(descriptor_), own.raw(), &own.size);
    return qFromBigEndian(own.bytes.sin6_port);
}

std::optional<std::string_view> UdpSocket::receive(std::span<char> buffer) {
    Address from;
    const auto size = recvfrom(static_cast<Handle>(descriptor_), buffer.data(),
                               static_cast<Length>(buffer.size()), 0, from.raw(), &from.size);
    if (size < 0) {
        return std::nullopt;
    }
    if (from != *senderAddress_) {
        *senderAddress_ = from;
        sender_ = from.endpoint();
    }
    return std::string_view(buffer.data(), static_cast<std::size_t>(size));
}

void UdpSocket::aimAt(const Endpoint& target) {
    *target_ = Address::of(target, isIpv6_);
}

bool UdpSocket::send(std::string_view datagram) {
    return sendto(static_cast<Handle>(descriptor_), datagram.data(),
                  static_cast<Length>(datagram.size()), 0, target_->raw(), target_->size) >= 0;
}

bool UdpSocket::open(const Endpoint& local) {
    const QAbstractSocket::NetworkLayerProtocol protocol = local.host.protocol();
    isIpv6_ = protocol != QAbstractSocket::IPv4Protocol;
    descriptor_ = system_sockets::openUdp(isIpv6_ ? AF_INET6 : AF_INET);
    if (descriptor_ >= 0) {
        if (isIpv6_) {
            const bool isOnlyIpv6 = protocol == QAbstractSocket::IPv6Protocol;
            setOption(descriptor_, IPPROTO_IPV6, IPV6_V6ONLY, isOnlyIpv6 ? 1 : 0);
        }
        setOption(descriptor_, SOL_SOCKET, SO_RCVBUF, kReceiveBufferBytes);
        setOption(descriptor_, SOL_SOCKET, SO_BROADCAST, 1);  // A user may name a whole subnet.
        Address address = Address::of(local, isIpv6_);
        if (bind(static_cast<Handle>(descriptor_), address.raw(), address.size) == 0) {
            error_ = 0;
            return true;
        }
    }
    error_ = system_sockets::lastError();
    close();
    return false;
}

void UdpSocket::close() {
    if (descriptor_ >= 0) {
        system_sockets::close(static_cast<Handle>(std::exchange(descriptor_, -1)));
    }
}

}  // namespace facewire
