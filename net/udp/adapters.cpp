#include "net/udp/adapters.h"

#include <QNetworkInterface>
#include <algorithm>
#include <tuple>

#include "core/base/text.h"

namespace facewire {
namespace {

using Kind = Adapter::Kind;
using Words = std::initializer_list<std::string_view>;

bool inSubnet(const Adapter& adapter, const char* subnet) {
    return QHostAddress(QString::fromStdString(adapter.address))
        .isInSubnet(QHostAddress::parseSubnet(subnet));
}

Kind trueKind(const Adapter& adapter) {
    const std::string name = lowerCase(adapter.name);
    const auto has = [&](Words words) {
        return std::any_of(words.begin(), words.end(),
                           [&](auto word) { return name.find(word) != std::string::npos; });
    };
    const auto startsWith = [&](Words words) {
        return std::any_of(words.begin(), words.end(),
                           [&](auto word) { return name.starts_with(word); });
    };
    // Hamachi and Radmin borrow the two public ranges.
    if (has({"vpn", "tailscale", "zerotier", "wireguard", "hamachi", "nordlynx", "mullvad", "warp",
             "wintun", "surfshark"}) ||
        startsWith({"tun", "tap", "wg", "zt", "ppp"}) || inSubnet(adapter, "25.0.0.0/8") ||
        inSubnet(adapter, "26.0.0.0/8") || inSubnet(adapter, "100.64.0.0/10")) {
        return Kind::Vpn;
    }
    if (has({"virtual", "vmware", "wsl", "docker", "bluetooth"}) ||
        startsWith({"veth", "br-", "virbr", "vmnet", "vbox", "lxc"}) ||
        inSubnet(adapter, "192.168.56.0/24")) {
        return Kind::Virtual;
    }
    return adapter.kind;
}

// Home routers nearly always hand out the first of these.
int rangeRank(const Adapter& adapter) {
    int rank = 0;
    for (const char* subnet : {"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12"}) {
        if (inSubnet(adapter, subnet)) {
            break;
        }
        ++rank;
    }
    return rank;
}

Kind reportedKind(const QNetworkInterface& device) {
    if (device.flags().testFlag(QNetworkInterface::IsPointToPoint)) {
        return Kind::Vpn;
    }
    switch (device.type()) {
        case QNetworkInterface::Ethernet:
            return Kind::Wired;
        case QNetworkInterface::Wifi:
            return Kind::Wireless;
        case QNetworkInterface::Virtual:
            return Kind::Virtual;
        default:
            return Kind::Other;
    }
}

}  // namespace

std::vector<Adapter> rankAdapters(std::vector<Adapter> adapters) {
    std::erase_if(adapters, [](const Adapter& adapter) {
        return inSubnet(adapter, "169.254.0.0/16") || inSubnet(adapter, "127.0.0.0/8");
    });
    for (Adapter& adapter : adapters) {
        adapter.kind = trueKind(adapter);
    }
    const auto rank = [](const Adapter& adapter) {
        return std::tuple(std::max(adapter.kind, Kind::Wireless), rangeRank(adapter), adapter.kind);
    };
    std::stable_sort(adapters.begin(), adapters.end(),
                     [&](const Adapter& a, const Adapter& b) { return rank(a) < rank(b); });
    return adapters;
}

std::vector<Adapter> findAdapters() {
    std::vector<Adapter> adapters;
    for (const QNetworkInterface& device : QNetworkInterface::allInterfaces()) {
        if (!device.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning)) {
            continue;
        }
        for (const QNetworkAddressEntry& entry : device.addressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                adapters.push_back({device.humanReadableName().toStdString(),
                                    entry.ip().toString().toStdString(), reportedKind(device)});
            }
        }
    }
    return rankAdapters(std::move(adapters));
}

}  // namespace facewire
