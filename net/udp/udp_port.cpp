#include "net/udp/udp_port.h"

#include <QNetworkProxy>

#include <fmt/core.h>

#include "core/base/user_error.h"
#include "net/udp/port_unreachable.h"

namespace facewire {
namespace {

constexpr std::size_t kLargestDatagram = 65536;

// A flood must not starve the timers.
constexpr int kMostDatagramsAtOnce = 2048;

// Room for the real frames among a flood that comes while the thread is not running.
constexpr int kReceiveBufferBytes = 1024 * 1024;

bool isTaken(const QUdpSocket& socket) {
    return socket.error() == QAbstractSocket::AddressInUseError;
}

}  // namespace

UdpPort::UdpPort(quint16 port, bool loopbackOnly, std::string_view otherPortAdvice,
                 Listener listener)
    : listener_(std::move(listener)), buffer_(kLargestDatagram) {
    const std::vector<QHostAddress> addresses =
        loopbackOnly
            ? std::vector<QHostAddress>{QHostAddress::LocalHost, QHostAddress::LocalHostIPv6}
            : std::vector<QHostAddress>{QHostAddress::Any};
    for (const QHostAddress& address : addresses) {
        auto socket = std::make_unique<QUdpSocket>();
        socket->setProxy(QNetworkProxy::NoProxy);
        if (socket->bind(address, port, QAbstractSocket::DontShareAddress)) {
            ignorePortUnreachable(*socket);
            socket->setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption,
                                    kReceiveBufferBytes);
            QObject::connect(socket.get(), &QUdpSocket::readyRead,
                             [this, from = socket.get()] { drain(*from); });
            sockets_.push_back(std::move(socket));
        } else if (isTaken(*socket)) {
            throw UserError(fmt::format("UDP port {} is in use by another program.", port),
                            fmt::format("Close that program, or {}.", otherPortAdvice));
        } else if (sockets_.empty()) {  // A PC without IPv6 is no fault.
            throw UserError(
                fmt::format("UDP port {} cannot be opened: {}.", port,
                            socket->errorString().toStdString()),
                fmt::format("Close any program that holds it, or {}.", otherPortAdvice));
        }
    }
}

void UdpPort::send(std::string_view datagram, const Endpoint& to) {
    QUdpSocket& socket =
        to.host.protocol() == QAbstractSocket::IPv6Protocol ? *sockets_.back() : *sockets_.front();
    socket.writeDatagram(datagram.data(), static_cast<qint64>(datagram.size()), to.host, to.port);
}

void UdpPort::drain(QUdpSocket& socket) {
    Endpoint sender;
    int count = 0;
    // The first read is unconditional: only a read makes Qt signal again.
    do {
        const qint64 size = socket.readDatagram(buffer_.data(), static_cast<qint64>(buffer_.size()),
                                                &sender.host, &sender.port);
        if (size >= 0) {
            sender.host = plainAddress(sender.host);
            listener_.onDatagram({buffer_.data(), static_cast<std::size_t>(size)}, sender);
        }
    } while (++count < kMostDatagramsAtOnce && socket.hasPendingDatagrams());
    if (listener_.onDrained) {
        listener_.onDrained();
    }
}

}  // namespace facewire
