#pragma once

#include <cmath>
#include <functional>
#include <optional>

#include "core/status/bridge_status.h"
#include "net/osc/osc_reader.h"
#include "net/osc/osc_writer.h"
#include "net/udp/udp_port.h"

namespace facewire {

// The OSC link to VRChat, both ways.
class VrchatLink {
public:
    static constexpr quint16 kDefaultPort = 9000;

    using Listener = std::function<void(const ReceivedMessage&)>;

    explicit VrchatLink(Listener listener);

    // Without a target nothing is sent, and with port 0 nothing is heard. A port of our own,
    // which no other app can be holding, is for telling VRChat of.
    void configure(const std::optional<Endpoint>& target, quint16 listenPort, bool wantsOwnPort);

    // One other device may send actions. A null address is none.
    void allowActionsFrom(const QHostAddress& device);

    // Call it now and then: it retries what could not be opened.
    void maintain();

    // Sends what changed, and everything about once a second, since UDP loses datagrams.
    void send(double now, std::span<const Message> messages);
    void sendOnce(const Message& message);
    void resendEverything();

    const std::optional<Endpoint>& target() const { return target_; }
    quint16 ownPort() const { return ownPort_ ? ownPort_->port() : 0; }
    std::uint64_t datagramsSent() const { return datagramsSent_; }
    const std::optional<BridgeProblem>& problem() const { return problem_; }

    // Whether VRChat's device, which may not send them, has asked for an action.
    bool hasRefusedAction() const { return hasRefusedAction_; }

private:
    void reopenPorts();
    void receive(std::string_view datagram, const Endpoint& sender);

    Listener listener_;
    std::optional<Endpoint> target_;
    bool isRemote_ = false;
    QHostAddress actionDevice_;
    quint16 listenPort_ = 0;
    std::optional<UdpSocket> sender_;
    std::optional<UdpPort> port_;
    bool wantsOwnPort_ = false;
    std::optional<UdpPort> ownPort_;
    OscWriter writer_;
    int resends_ = 0;
    double sentEverythingAt_ = -HUGE_VAL;
    std::uint64_t datagramsSent_ = 0;
    std::optional<BridgeProblem> problem_;
    bool hasRefusedAction_ = false;
};

}  // namespace facewire
