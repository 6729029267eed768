#pragma once

#include <functional>
#include <optional>

#include "core/face/face.h"
#include "core/settings/settings.h"
#include "net/bridge/bridge_status.h"
#include "net/trackers/phone_lock.h"
#include "net/udp/udp_port.h"

namespace facewire {

// The link to the phone: listens for frames, and asks for them while none come.
class TrackerLink {
public:
    static constexpr quint16 kIFacialMocapPort = 49983;

    struct Listener {
        std::function<double()> clock;
        std::function<void(double now, const FaceFrame&)> onFrame;
        std::function<void()> onDrained;
    };

    TrackerLink(bool localOnly, Listener listener);

    void configure(const TrackerSettings& settings, const std::optional<Endpoint>& phone);

    // Call it a few times a second: it retries the port and repeats the handshake.
    void maintain(double now);

    TrackerStatus status() const;
    const std::optional<BridgeProblem>& problem() const { return problem_; }

private:
    void open();
    void receive(std::string_view datagram, const Endpoint& sender);

    bool localOnly_;
    Listener listener_;
    quint16 wantedPort_ = 0;
    bool requestV2_ = false;
    std::optional<Endpoint> phone_;
    std::optional<UdpPort> port_;
    PhoneLock lock_;
    double lastHandshakeAt_ = -HUGE_VAL;
    double phoneHeardAt_ = -HUGE_VAL;
    TrackerStatus status_;
    std::optional<BridgeProblem> problem_;
};

}  // namespace facewire
