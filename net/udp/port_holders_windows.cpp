#include <vector>

#include "net/udp/port_holders.h"
#include "net/udp/system_sockets.h"

// This needs the ones above.
#include <iphlpapi.h>

namespace facewire {
namespace {

bool isOnAllAddresses(const MIB_UDPROW_OWNER_PID& row) {
    return row.dwLocalAddr == 0;
}

bool isOnAllAddresses(const MIB_UDP6ROW_OWNER_PID& row) {
    return IN6_IS_ADDR_UNSPECIFIED(reinterpret_cast<const in6_addr*>(row.ucLocalAddr));
}

template <typename Table>
void addHolders(ULONG family, std::uint16_t port, PortHolders& holders) {
    DWORD size = 0;
    GetExtendedUdpTable(nullptr, &size, FALSE, family, UDP_TABLE_OWNER_PID, 0);
    size = 2 * size + sizeof(Table);  // It may grow meanwhile.
    std::vector<char> bytes(size);
    if (GetExtendedUdpTable(bytes.data(), &size, FALSE, family, UDP_TABLE_OWNER_PID, 0) !=
        NO_ERROR) {
        return;
    }
    const auto* table = reinterpret_cast<const Table*>(bytes.data());
    for (const auto* row = table->table; row != table->table + table->dwNumEntries; ++row) {
        if (ntohs(static_cast<u_short>(row->dwLocalPort)) == port) {
            holders.hasAny = true;
            holders.hasOneOnAllAddresses = holders.hasOneOnAllAddresses || isOnAllAddresses(*row);
        }
    }
}

}  // namespace

PortHolders holdersOfUdpPort(std::uint16_t port) {
    PortHolders holders;
    addHolders<MIB_UDPTABLE_OWNER_PID>(AF_INET, port, holders);
    addHolders<MIB_UDP6TABLE_OWNER_PID>(AF_INET6, port, holders);
    return holders;
}

}  // namespace facewire
