#include "net/udp/port_holders.h"

namespace facewire {

PortHolders holdersOfUdpPort(std::uint16_t /*port*/) {
    return {};
}

}  // namespace facewire
