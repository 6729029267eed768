#pragma once

#include <string>
#include <vector>

namespace facewire {

// One IPv4 address of this PC.
struct Adapter {
    // From the likeliest to reach a phone to the least likely.
    enum class Kind { Wired, Wireless, Other, Virtual, Vpn };

    std::string name;
    std::string address;
    Kind kind = Kind::Other;

    bool operator==(const Adapter&) const = default;
};

// Windows reports most VPNs and virtual switches as Ethernet, so names and addresses overrule the
// kind that the system gave. The best adapter comes first; those with no network are dropped.
std::vector<Adapter> rankAdapters(std::vector<Adapter> adapters);

// This PC's adapters that are up, ranked. It can take tens of milliseconds on Windows.
std::vector<Adapter> findAdapters();

}  // namespace facewire
