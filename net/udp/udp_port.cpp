#include "net/udp/udp_port.h"

#include <fmt/format.h>

#include "core/base/user_error.h"

namespace facewire {
namespace {

constexpr std::size_t kLargestDatagram = 65536;

// A flood must not starve the timers.
constexpr int kMostDatagramsAtOnce = 2048;

}  // namespace

UdpPort::UdpPort(quint16 port, bool loopbackOnly, std::string_view otherPortAdvice,
                 Listener listener)
    : listener_(std::move(listener)), buffer_(kLargestDatagram) {
    const std::vector<QHostAddress> addresses =
        loopbackOnly
            ? std::vector<QHostAddress>{QHostAddress::LocalHost, QHostAddress::LocalHostIPv6}
            : std::vector<QHostAddress>{QHostAddress::Any};
    for (const QHostAddress& address : addresses) {
        auto socket = std::make_unique<UdpSocket>(Endpoint{address, port});
        if (socket->error() == 0) {
            watch(*socket);
            sockets_.push_back(std::move(socket));
        } else if (socket->wasTaken()) {
            throw UserError(fmt::format("UDP port {} is in use by another program.", port),
                            fmt::format("Close that program, or {}.", otherPortAdvice));
        } else if (sockets_.empty()) {  // A PC without IPv6 is no fault.
            const QString reason = qt_error_string(socket->error());
            throw UserError(
                fmt::format("UDP port {} cannot be opened ({}).", port, reason.toStdString()),
                fmt::format("Close any program that holds it, or {}.", otherPortAdvice));
        }
    }
}

void UdpPort::send(std::string_view datagram, const Endpoint& to) {
    UdpSocket& socket =
        to.host.protocol() == QAbstractSocket::IPv6Protocol ? *sockets_.back() : *sockets_.front();
    socket.aimAt(to);
    socket.send(datagram);
}

void UdpPort::watch(UdpSocket& socket) {
    QSocketNotifier& notifier = notifiers_.emplace_back(socket.descriptor(), QSocketNotifier::Read);
    QObject::connect(&notifier, &QSocketNotifier::activated, [this, &socket] { drain(socket); });
}

void UdpPort::drain(UdpSocket& socket) {
    for (int count = 0; count < kMostDatagramsAtOnce; ++count) {
        const std::optional<std::string_view> datagram = socket.receive(buffer_);
        if (!datagram) {
            break;
        }
        listener_.onDatagram(*datagram, socket.lastSender());
    }
    if (listener_.onDrained) {
        listener_.onDrained();
    }
}

}  // namespace facewire
