#include "net/osc/vrchat_link.h"

#include "core/base/user_error.h"
#include "core/settings/actions/osc_action.h"

namespace facewire {
namespace {

constexpr double kResendInterval = 1;

// Enough for an avatar that is still loading. After that, what the wearer sets in the menu stays.
constexpr int kResendsOfMenuValues = 3;

// Asking the system who else has a port takes a moment.
constexpr int kRoundsPerLookAtHolders = 8;

}  // namespace

VrchatLink::VrchatLink(Listener listener) : listener_(std::move(listener)) {}

void VrchatLink::configure(const std::optional<Endpoint>& target, Ports ports) {
    const bool wasRemote = isRemote_;
    if (target != target_) {
        target_ = target;
        isRemote_ = target && !target->host.isLoopback();
        sender_.reset();
        resendEverything();
    }
    // VRChat needs the port that we send to, also if it starts later.
    for (quint16* port : {&ports.usual, &ports.actions}) {
        if (target && !isRemote_ && target->port == *port) {
            *port = 0;
        }
    }
    if (ports.actions == ports.usual) {
        ports.actions = 0;
    }
    if (ports != ports_ || isRemote_ != wasRemote) {
        ports_ = ports;
        closePorts();
    }
    maintain();
}

void VrchatLink::allowActionsFrom(const QHostAddress& device) {
    const QHostAddress other = device.isLoopback() ? QHostAddress() : device;
    if (other != actionDevice_) {
        actionDevice_ = other;
        hasRefusedAction_ = false;
        closePorts();
    }
}

void VrchatLink::maintain() {
    if (target_ && (!sender_ || sender_->error() != 0)) {
        sender_.emplace(localEndFor(*target_)).aimAt(*target_);
    }
    ++rounds_;
    if (ports_.own) {
        keepOpen(own_, 0, !isRemote_);
    }
    if (ports_.usual != 0) {
        keepOpen(usual_, ports_.usual, !isRemote_ && actionDevice_.isNull());
    }
    if (ports_.actions != 0) {
        keepOpen(actions_, ports_.actions, actionDevice_.isNull());
    }
}

std::vector<BridgeProblem> VrchatLink::problems() const {
    std::vector<BridgeProblem> problems;
    for (const Port* port : {&usual_, &actions_}) {
        if (port->problem) {
            problems.push_back(*port->problem);
        }
    }
    return problems;
}

void VrchatLink::closePorts() {
    for (Port* port : {&usual_, &own_, &actions_}) {
        port->open.reset();
        port->problem.reset();
    }
}

void VrchatLink::keepOpen(Port& port, quint16 number, bool isLoopbackOnly) {
    const bool isDue = rounds_ % kRoundsPerLookAtHolders == 0;
    if (port.open && !(isDue && number != 0 && port.open->shadowsAnother())) {
        return;
    }
    const bool isForActions = &port == &actions_;
    try {
        port.open.emplace(
            number, isLoopbackOnly,
            isForActions
                ? Phrase::tr("change actions.port")
                : Phrase::tr(
                      "choose another port with --osc-listen and in VRChat's --osc launch option"),
            UdpPort::Listener{
                [this, isForActions](std::string_view datagram, const Endpoint& sender) {
                    receive(datagram, sender, isForActions);
                },
                nullptr});
        port.problem.reset();
    } catch (const UserError& error) {
        port.problem = {isForActions ? Symptom::ActionPortTaken : Symptom::ReplyPortTaken,
                        std::to_string(number), error.causePhrase(), error.fixPhrase()};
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
        if (resends_ < kResendsOfMenuValues) {
            ++resends_;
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

void VrchatLink::receive(std::string_view datagram, const Endpoint& sender, bool takesOnlyActions) {
    const bool isThisPc = sender.host.isLoopback();
    const bool isVrchat = isThisPc || (target_ && sender.host == target_->host);
    const bool mayAct = isThisPc || sender.host == actionDevice_;
    if (!isVrchat && !mayAct) {
        return;
    }
    const std::uint64_t id = std::uint64_t{sender.host.toIPv4Address()} << 16U | sender.port;
    readOsc(datagram, [&](const ReceivedMessage& message) {
        const bool isAction = isUnder(message.address, kActionAddress);
        if (isAction
                ? mayAct
                : (isVrchat && !takesOnlyActions) || isUnder(message.address, kPlayMotionAddress)) {
            listener_(message, id);
        } else {
            hasRefusedAction_ = hasRefusedAction_ || isAction;
        }
    });
}

}  // namespace facewire
