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

// What the bridge cannot know of the PC that it runs on.
struct Surroundings {
    bool isKnown = false;           // Looking takes a moment.
    std::vector<Adapter> adapters;  // The best for a phone first.
    bool firewallBlocks = false;
    bool nobodyTakesOsc = false;  // It is tried only when the user asks for a check.
    bool everExported = false;
};

}  // namespace facewire
