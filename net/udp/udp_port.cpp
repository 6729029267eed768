#include "net/udp/udp_port.h"

#include "core/base/user_error.h"
#include "net/udp/port_holders.h"

namespace facewire {
namespace {

constexpr std::size_t kLargestDatagram = 65536;

// A flood must not starve the timers.
constexpr int kMostDatagramsAtOnce = 2048;

PortReserved reserved(quint16 port, const Phrase& otherPortAdvice) {
#ifdef _WIN32
    return {
        Phrase::tr("Windows has reserved UDP port {0}, as Hyper-V and WSL make it do.").with(port),
        Phrase::tr("As administrator, run \"net stop winnat\", start Facewire, and run \"net start "
                   "winnat\". Or {0}.")
            .with(otherPortAdvice)};
#else
    return {Phrase::tr("The system has reserved UDP port {0} for the administrator.").with(port),
            Phrase::tr("Use one above 1023: {0}.").with(otherPortAdvice)};
#endif
}

UserError inUse(quint16 port, const Phrase& otherPortAdvice) {
    return {Phrase::tr("UDP port {0} is in use by another program.").with(port),
            Phrase::tr("Close that program, or {0}.").with(otherPortAdvice)};
}

}  // namespace

UdpPort::UdpPort(quint16 port, bool loopbackOnly, const Phrase& otherPortAdvice, Listener listener)
    : listener_(std::move(listener)), isLoopbackOnly_(loopbackOnly), buffer_(kLargestDatagram) {
    if (port != 0 && loopbackOnly && holdersOfUdpPort(port).hasOneOnAllAddresses) {
        throw inUse(port, otherPortAdvice);
    }
    const std::vector<QHostAddress> addresses =
        loopbackOnly
            ? std::vector<QHostAddress>{QHostAddress::LocalHost, QHostAddress::LocalHostIPv6}
            : std::vector<QHostAddress>{QHostAddress::Any};
    for (const QHostAddress& address : addresses) {
        auto socket = std::make_unique<UdpSocket>(Endpoint{address, port});
        if (socket->error() == 0) {
            watch(*socket);
            sockets_.push_back(std::move(socket));
        } else if (socket->wasTaken() ||
                   (socket->wasForbidden() && holdersOfUdpPort(port).hasAny)) {
            throw inUse(port, otherPortAdvice);
        } else if (socket->wasForbidden()) {
            throw reserved(port, otherPortAdvice);
        } else if (sockets_.empty()) {  // A PC without IPv6 is no fault.
            const QString reason = qt_error_string(socket->error());
            throw UserError(
                Phrase::tr("UDP port {0} cannot be opened ({1}).").with(port, reason.toStdString()),
                Phrase::tr("Close any program that holds it, or {0}.").with(otherPortAdvice));
        }
    }
}

bool UdpPort::shadowsAnother() const {
    return isLoopbackOnly_ && holdersOfUdpPort(port()).hasOneOnAllAddresses;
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
