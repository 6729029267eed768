#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The little of multicast DNS (RFC 6762) and DNS-SD (RFC 6763) that OSCQuery needs. Names are
// written with dots, and without a final one.
namespace facewire {

inline constexpr std::string_view kQueryServiceType = "_oscjson._tcp.local";
inline constexpr std::string_view kOscServiceType = "_osc._udp.local";

struct MdnsPacket {
    struct Service {
        std::string name;  // "Instance._type._tcp.local"
        int port = 0;
        bool isLeaving = false;
    };

    std::vector<std::string> questions;  // Of a query.
    std::vector<Service> services;       // Of a response.
};

// Nothing if it is damaged.
std::optional<MdnsPacket> parseMdns(std::string_view bytes);

std::string mdnsQuery(std::string_view serviceType);

struct OwnService {
    std::string instance;
    std::string_view type;
    std::uint32_t ipv4 = 0;
    int port = 0;

    std::string name() const { return instance + "." + std::string(type); }
    std::string host() const { return instance + ".local"; }
    bool operator==(const OwnService&) const = default;
};

// All records in one packet, which is the only way that VRChat reads them.
std::string mdnsAnnouncement(const OwnService& service, bool isLeaving);

}  // namespace facewire
