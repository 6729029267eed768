#pragma once

#include <functional>
#include <map>
#include <optional>

#include "core/status/bridge_status.h"
#include "net/sources/phone_caller.h"
#include "net/sources/phone_lock.h"
#include "net/udp/udp_port.h"

namespace facewire {

// The link to the phone: listens for any app's frames, and asks for them while none come.
class TrackerLink {
public:
    struct Listener {
        std::function<double()> clock;
        std::function<void(double now, const FaceFrame&)> onFrame;
        std::function<void()> onDrained;
    };

    TrackerLink(bool localOnly, Listener listener);
    ~TrackerLink();
    TrackerLink(const TrackerLink&) = delete;
    TrackerLink& operator=(const TrackerLink&) = delete;

    void configure(const TrackerSettings& settings, const std::optional<PhoneAddress>& phone);

    // Call it a few times a second: it retries busy ports and repeats the request.
    void maintain(double now);

    TrackerStatus status() const;
    std::vector<BridgeProblem> problems() const;

private:
    struct Port {
        std::optional<UdpPort> open;
        std::optional<BridgeProblem> problem;
    };

    void open(int number, Port& port);
    UdpPort* portFor(const Protocol& protocol);
    void ask(const Protocol& protocol, const Endpoint& phone);
    void receive(std::string_view datagram, const Endpoint& sender);
    void noteObstacle(double now, const Reading& reading);

    bool localOnly_;
    Listener listener_;
    TrackerSettings settings_;
    std::map<int, Port> ports_;
    PhoneCaller caller_;
    PhoneLock lock_;
    int unreadableInARow_ = 0;
    TrackerStatus status_;
};

}  // namespace facewire
