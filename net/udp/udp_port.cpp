#include "net/udp/udp_port.h"

#include <fmt/format.h>

#include "core/base/user_error.h"
#include "net/udp/port_holders.h"

namespace facewire {
namespace {

constexpr std::size_t kLargestDatagram = 65536;

// A flood must not starve the timers.
constexpr int kMostDatagramsAtOnce = 2048;

#ifdef _WIN32
constexpr const char* kReservedCause =
    "Windows has reserved UDP port {}, as Hyper-V and WSL make it do.";
constexpr const char* kReservedFix =
    "As administrator, run \"net stop winnat\", start Facewire, and run \"net start winnat\". Or "
    "{}.";
#else
constexpr const char* kReservedCause = "The system has reserved UDP port {} for the administrator.";
constexpr const char* kReservedFix = "Use one above 1023: {}.";
#endif

UserError inUse(quint16 port, std::string_view otherPortAdvice) {
    return {fmt::format("UDP port {} is in use by another program.", port),
            fmt::format("Close that program, or {}.", otherPortAdvice)};
}

}  // namespace

UdpPort::UdpPort(quint16 port, bool loopbackOnly, std::string_view otherPortAdvice,
                 Listener listener)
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
            throw PortReserved(fmt::format(fmt::runtime(kReservedCause), port),
                               fmt::format(fmt::runtime(kReservedFix), otherPortAdvice));
        } else if (sockets_.empty()) {  // A PC without IPv6 is no fault.
            const QString reason = qt_error_string(socket->error());
            throw UserError(
                fmt::format("UDP port {} cannot be opened ({}).", port, reason.toStdString()),
                fmt::format("Close any program that holds it, or {}.", otherPortAdvice));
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
