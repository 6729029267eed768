#include "net/osc/vrchat_link.h"

#include <QNetworkProxy>

#include "core/base/user_error.h"
#include "net/udp/port_unreachable.h"

namespace facewire {
namespace {

constexpr double kResendInterval = 1;

}  // namespace

VrchatLink::VrchatLink(Listener listener) : listener_(std::move(listener)) {}

void VrchatLink::configure(const std::optional<Endpoint>& target, quint16 listenPort) {
    const bool wasRemote = isRemote();
    if (target != target_) {
        target_ = target;
        sender_.emplace();
        sender_->setProxy(QNetworkProxy::NoProxy);
        if (target) {
            const bool isIpv4 = target->host.protocol() == QAbstractSocket::IPv4Protocol;
            const auto loopback = isIpv4 ? QHostAddress::LocalHost : QHostAddress::LocalHostIPv6;
            const auto any = isIpv4 ? QHostAddress::AnyIPv4 : QHostAddress::AnyIPv6;
            sender_->bind(isRemote() ? any : loopback);
            ignorePortUnreachable(*sender_);
        }
        resendEverything();
    }
    if (listenPort != listenPort_ || isRemote() != wasRemote) {
        listenPort_ = listenPort;
        port_.reset();
        problem_.reset();
    }
    maintain();
}

void VrchatLink::maintain() {
    if (port_ || listenPort_ == 0) {
        return;
    }
    try {
        port_.emplace(listenPort_, !isRemote(),
                      "choose another port with --osc-listen and in VRChat's --osc launch option",
                      UdpPort::Listener{[this](std::string_view datagram, const Endpoint& sender) {
                                            receive(datagram, sender);
                                        },
                                        nullptr});
        problem_.reset();
    } catch (const UserError& error) {
        problem_ = {BridgeProblem::Kind::OscListenPort, std::to_string(listenPort_), error.cause(),
                    error.fix()};
    }
}

void VrchatLink::send(double now, std::span<const Message> messages) {
    if (!target_) {
        return;
    }
    if (now - sentEverythingAt_ >= kResendInterval) {
        sentEverythingAt_ = now;
        resendEverything();
    }
    writer_.write(messages, isRemote() ? kMaxRemoteDatagram : kMaxLocalDatagram,
                  [this](std::string_view datagram) {
                      const auto size = static_cast<qint64>(datagram.size());
                      if (sender_->writeDatagram(datagram.data(), size, target_->host,
                                                 target_->port) == size) {
                          ++datagramsSent_;
                      }
                  });
}

void VrchatLink::receive(std::string_view datagram, const Endpoint& sender) {
    if (sender.host.isLoopback() || (target_ && sender.host == target_->host)) {
        readOsc(datagram, listener_);
    }
}

}  // namespace facewire
