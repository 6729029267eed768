#pragma once

#include <cstdint>

namespace facewire {

// Windows lets a program bind to loopback beside another's bind to all addresses, and then gives
// it the other's traffic. It also has one error for a port that is held and one that is reserved.
// So it is asked who has a port. Other systems refuse such a bind, and nothing is found here.
struct PortHolders {
    bool hasAny = false;
    bool hasOneOnAllAddresses = false;
};

PortHolders holdersOfUdpPort(std::uint16_t port);

}  // namespace facewire
