#include "net/osc/vrchat_link.h"

#include "core/actions/osc_action.h"
#include "core/base/user_error.h"

namespace facewire {
namespace {

constexpr double kResendInterval = 1;

// Enough for an avatar that is still loading. After that, what the wearer sets in the menu stays.
constexpr int kResendsOfMenuValues = 3;

}  // namespace

VrchatLink::VrchatLink(Listener listener) : listener_(std::move(listener)) {}

void VrchatLink::configure(const std::optional<Endpoint>& target, quint16 listenPort,
                           bool wantsOwnPort) {
    wantsOwnPort_ = wantsOwnPort;
    const bool wasRemote = isRemote_;
    if (target != target_) {
        target_ = target;
        isRemote_ = target && !target->host.isLoopback();
        sender_.reset();
        resendEverything();
    }
    if (listenPort != listenPort_ || isRemote_ != wasRemote) {
        listenPort_ = listenPort;
        reopenPorts();
    }
    maintain();
}

void VrchatLink::allowActionsFrom(const QHostAddress& device) {
    const QHostAddress other = device.isLoopback() ? QHostAddress() : device;
    if (other != actionDevice_) {
        actionDevice_ = other;
        hasRefusedAction_ = false;
        reopenPorts();
    }
}

void VrchatLink::reopenPorts() {
    port_.reset();
    ownPort_.reset();
    problem_.reset();
}

void VrchatLink::maintain() {
    if (target_ && (!sender_ || sender_->error() != 0)) {
        const bool isIpv4 = target_->host.protocol() == QAbstractSocket::IPv4Protocol;
        const auto loopback = isIpv4 ? QHostAddress::LocalHost : QHostAddress::LocalHostIPv6;
        const auto any = isIpv4 ? QHostAddress::AnyIPv4 : QHostAddress::AnyIPv6;
        sender_.emplace(Endpoint{isRemote_ ? any : loopback}).aimAt(*target_);
    }
    if (listenPort_ == 0) {
        return;
    }
    const auto open = [this](std::optional<UdpPort>& port, quint16 number) {
        if (!port) {
            port.emplace(
                number, !isRemote_ && (number == 0 || actionDevice_.isNull()),
                "choose another port with --osc-listen and in VRChat's --osc launch option",
                UdpPort::Listener{[this](std::string_view datagram, const Endpoint& sender) {
                                      receive(datagram, sender);
                                  },
                                  nullptr});
        }
    };
    try {
        if (wantsOwnPort_) {
            open(ownPort_, 0);
        }
        open(port_, listenPort_);
        problem_.reset();
    } catch (const UserError& error) {
        problem_ = {BridgeProblem::Kind::OscListenPort, std::to_string(listenPort_), error.cause(),
                    error.fix()};
    }
}

void VrchatLink::resendEverything() {
    writer_.forget();
    resends_ = 0;
}

void VrchatLink::send(double now, std::span<const Message> messages) {
    if (!sender_) {
        return;
    }
    if (now - sentEverythingAt_ >= kResendInterval) {
        sentEverythingAt_ = now;
        if (resends_++ < kResendsOfMenuValues) {
            writer_.forget();
        } else {
            writer_.forgetAllButMenu(messages);
        }
    }
    writer_.write(
        messages, isRemote_ ? kMaxRemoteDatagram : kMaxLocalDatagram,
        [this](std::string_view datagram) { datagramsSent_ += sender_->send(datagram) ? 1 : 0; });
}

void VrchatLink::sendOnce(const Message& message) {
    if (sender_) {
        OscWriter().write({&message, 1}, kMaxRemoteDatagram, [this](std::string_view datagram) {
            datagramsSent_ += sender_->send(datagram) ? 1 : 0;
        });
    }
}

void VrchatLink::receive(std::string_view datagram, const Endpoint& sender) {
    if (sender.host.isLoopback()) {
        readOsc(datagram, listener_);
        return;
    }
    const bool isVrchat = target_ && sender.host == target_->host;
    const bool mayAct = sender.host == actionDevice_;
    if (!isVrchat && !mayAct) {
        return;
    }
    readOsc(datagram, [&](const ReceivedMessage& message) {
        const bool isAction = isUnder(message.address, kActionAddress);
        if (isAction ? mayAct : isVrchat || isUnder(message.address, kPlayMotionAddress)) {
            listener_(message);
        } else {
            hasRefusedAction_ = hasRefusedAction_ || isAction;
        }
    });
}

}  // namespace facewire
