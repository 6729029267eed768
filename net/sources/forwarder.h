#pragma once

#include "net/udp/receivers.h"

namespace facewire {

// Passes the phone's datagrams on, unchanged, once the face has been sent.
class Forwarder {
public:
    explicit Forwarder(bool localOnly) : receivers_(localOnly, 0) {}

    void configure(const Settings& settings) {
        receivers_.configure(settings.tracker.forward, settings);
    }
    bool isOn() const { return !receivers_.isEmpty(); }
    void keep(double now, std::string_view datagram, const Endpoint& from);
    void flush();
    void describe(BridgeStatus& status) const { receivers_.describe(status); }

private:
    struct Passed {
        std::size_t hash = 0;
        quint16 fromPort = 0;
        double at = -HUGE_VAL;
    };

    Receivers receivers_;
    std::string bytes_;
    std::vector<std::size_t> sizes_;
    std::array<Passed, 16> passed_;
    std::size_t count_ = 0;
};

}  // namespace facewire
