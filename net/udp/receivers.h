#pragma once

#include <list>
#include <memory>

#include "core/settings/settings.h"
#include "net/udp/host_lookup.h"
#include "net/udp/udp_socket.h"

namespace facewire {

// Other programs that each get the same datagrams. Each has a socket of its own, which never
// waits, so one that is dead or slow holds up nothing.
class Receivers {
public:
    static constexpr std::size_t kMost = 8;

    // With a usual port of 0, each address must name one.
    Receivers(bool localOnly, quint16 usualPort) : localOnly_(localOnly), usualPort_(usualPort) {}

    // `addresses` is a setting's list. One that leads back to our own ports is refused.
    void configure(const std::string& addresses, const Settings& settings);

    bool isEmpty() const { return receivers_.empty(); }
    void send(std::string_view datagram);
    void describe(BridgeStatus& status) const;

private:
    struct Receiver {
        std::string address;
        std::unique_ptr<HostLookup> lookup{};
        std::unique_ptr<UdpSocket> socket{};
        std::optional<BridgeProblem> refusal{};
    };

    void aim(Receiver& receiver);

    bool localOnly_;
    quint16 usualPort_;
    std::string addresses_;
    std::vector<int> ownPorts_;
    std::list<Receiver> receivers_;
};

}  // namespace facewire
