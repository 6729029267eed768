#include "net/udp/receivers.h"

#include <QNetworkInterface>

#include "core/base/text.h"
#include "core/live/in/trackers/protocols.h"

namespace facewire {
namespace {

constexpr auto kUnreachable = Symptom::OtherProgramUnreachable;

bool isThisPc(const QHostAddress& host) {
    return host.isLoopback() || QNetworkInterface::allAddresses().contains(host);
}

}  // namespace

void Receivers::configure(const std::string& addresses, const Settings& settings) {
    std::vector<int> ownPorts = listenPorts(settings.tracker);
    ownPorts.insert(ownPorts.end(), {settings.output.leavesPort ? 0 : settings.output.listenPort,
                                     settings.show.actionsPort});
    if (addresses == addresses_ && ownPorts == ownPorts_) {
        return;
    }
    addresses_ = addresses;
    ownPorts_ = std::move(ownPorts);
    receivers_.clear();
    for (const std::string& address : listedAddresses(addresses)) {
        Receiver& receiver = receivers_.emplace_back(Receiver{printable(address)});
        if (receivers_.size() > kMost) {
            receiver.refusal = {
                kUnreachable, receiver.address,
                Phrase::tr("More than the limit of {0} receivers are named.").with(kMost),
                Phrase::tr("Remove some.")};
            break;
        }
        receiver.lookup = std::make_unique<HostLookup>(kUnreachable, localOnly_,
                                                       [this, &receiver] { aim(receiver); });
        receiver.lookup->setText(address, usualPort_);
        aim(receiver);
    }
}

void Receivers::send(std::string_view datagram) {
    for (const Receiver& receiver : receivers_) {
        if (receiver.socket) {
            receiver.socket->send(datagram);
        }
    }
}

void Receivers::describe(BridgeStatus& status) const {
    for (const Receiver& receiver : receivers_) {
        if (const std::optional<BridgeProblem>& problem =
                receiver.refusal ? receiver.refusal : receiver.lookup->problem()) {
            status.problems.push_back(*problem);
        } else {
            status.isLookingUp = status.isLookingUp || receiver.lookup->isPending();
        }
    }
}

void Receivers::aim(Receiver& receiver) {
    const Endpoint target = receiver.lookup->endpoint().value_or(Endpoint());
    if (target.host.isNull()) {
        return;
    }
    if (std::ranges::count(ownPorts_, target.port) > 0 && isThisPc(target.host)) {
        receiver.refusal = {
            kUnreachable, receiver.address,
            Phrase::tr("Sending to {0} would loop back to Facewire, which listens there.")
                .with(receiver.address),
            Phrase::tr("Have the other program listen on another port, and name that.")};
        return;
    }
    receiver.socket = std::make_unique<UdpSocket>(localEndFor(target));
    receiver.socket->aimAt(target);
}

}  // namespace facewire
