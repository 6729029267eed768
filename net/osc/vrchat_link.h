#pragma once

#include <cmath>
#include <functional>
#include <optional>

#include "core/live/health/status/bridge_status.h"
#include "net/osc/osc_reader.h"
#include "net/osc/osc_writer.h"
#include "net/udp/udp_port.h"

namespace facewire {

// The OSC link to VRChat, both ways.
class VrchatLink {
public:
    static constexpr quint16 kDefaultPort = 9000;

    using Listener = std::function<void(const ReceivedMessage&, std::uint64_t sender)>;

    // With 0, that one is not opened.
    struct Ports {
        quint16 usual = 0;  // Where VRChat sends by itself.
        bool own = false;   // One that no other app can be holding, to tell VRChat of.
        quint16 actions = 0;
        bool operator==(const Ports&) const = default;
    };

    explicit VrchatLink(Listener listener);

    // Without a target nothing is sent.
    void configure(const std::optional<Endpoint>& target, Ports ports);

    // One other device may send actions. A null address is none.
    void allowActionsFrom(const QHostAddress& device);

    // Call it now and then: it retries what could not be opened.
    void maintain();

    // Sends what changed, and everything about once a second, since UDP loses datagrams.
    void send(double now, std::span<const Message> messages);
    void sendOnce(const Message& message);
    void resendEverything();

    const std::optional<Endpoint>& target() const { return target_; }
    quint16 ownPort() const { return own_.open ? own_.open->port() : 0; }
    std::uint64_t datagramsSent() const { return datagramsSent_; }
    std::vector<BridgeProblem> problems() const;

    // Whether VRChat's device, which may not send them, has asked for an action.
    bool hasRefusedAction() const { return hasRefusedAction_; }

private:
    struct Port {
        std::optional<UdpPort> open;
        std::optional<BridgeProblem> problem;
    };

    void closePorts();
    void keepOpen(Port& port, quint16 number, bool isLoopbackOnly);
    void receive(std::string_view datagram, const Endpoint& sender, bool takesOnlyActions);

    Listener listener_;
    std::optional<Endpoint> target_;
    bool isRemote_ = false;
    QHostAddress actionDevice_;
    Ports ports_;
    std::optional<UdpSocket> sender_;
    Port usual_;
    Port own_;
    Port actions_;
    int rounds_ = 0;
    OscWriter writer_;
    int resends_ = 0;
    double sentEverythingAt_ = -HUGE_VAL;
    std::uint64_t datagramsSent_ = 0;
    bool hasRefusedAction_ = false;
};

}  // namespace facewire
