#include "net/discovery/mdns_peer.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QRandomGenerator>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/live/out/vrchat/avatar_json.h"

namespace facewire {
namespace {

constexpr quint16 kMdnsPort = 5353;
constexpr quint32 kMdnsGroup = 0xe00000fb;  // 224.0.0.251
constexpr int kPauseMilliseconds = 1000;
constexpr int kMostDatagramsAtOnce = 256;

// Our address on the link, if VRChat's machine is on it too.
QHostAddress addressTowards(const QNetworkInterface& link, const QHostAddress& machine) {
    const bool carriesMulticast =
        link.flags().testAnyFlags(QNetworkInterface::CanMulticast | QNetworkInterface::IsLoopBack);
    if (!carriesMulticast || !link.flags().testFlag(QNetworkInterface::IsUp)) {
        return {};
    }
    for (const QNetworkAddressEntry& entry : link.addressEntries()) {
        if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol &&
            (machine.isLoopback() || machine.isInSubnet(entry.ip(), entry.prefixLength()))) {
            return entry.ip();
        }
    }
    return {};
}

bool isVrchat(const MdnsPacket::Service& service) {
    return service.name.starts_with(kVrchatServicePrefix) &&
           lowerCase(service.name).ends_with(kQueryServiceType);
}

}  // namespace

MdnsPeer::MdnsPeer(const QHostAddress& machine, std::optional<Offer> offer,
                   std::function<void(int queryPort)> onVrchat)
    : machine_(machine), offer_(offer), onVrchat_(std::move(onVrchat)) {
    socket_.setProxy(QNetworkProxy::NoProxy);
    QObject::connect(&socket_, &QUdpSocket::readyRead, [this] {
        int count = 0;
        do {
            const QNetworkDatagram datagram = socket_.receiveDatagram();
            receive(datagram.data().toStdString(), datagram.senderAddress());
        } while (++count < kMostDatagramsAtOnce && socket_.hasPendingDatagrams());
    });
    pause_.setSingleShot(true);
    pause_.callOnTimeout([this] {
        if (announcementIsDue_) {
            announceSoon();
        }
    });
    maintain();
}

MdnsPeer::~MdnsPeer() {
    announce(true);
}

void MdnsPeer::maintain() {
    QList<QNetworkInterface> links;
    QList<QHostAddress> addresses;
    for (const QNetworkInterface& link : QNetworkInterface::allInterfaces()) {
        if (const QHostAddress address = addressTowards(link, machine_); !address.isNull()) {
            links << link;
            addresses << address;
        }
    }
    if (addresses != ownAddresses_ || (!links.empty() && !isOpen())) {
        links_ = links;
        ownAddresses_ = addresses;
        reopen();
    }
}

void MdnsPeer::reopen() {
    socket_.close();
    // The system's own responder has this port too.
    if (links_.empty() ||
        !socket_.bind(QHostAddress::AnyIPv4, kMdnsPort,
                      QAbstractSocket::ShareAddress | QAbstractSocket::ReuseAddressHint)) {
        return;
    }
    for (const QNetworkInterface& link : links_) {
        socket_.joinMulticastGroup(QHostAddress(kMdnsGroup), link);
    }
    // With no hops, a packet reaches the programs on this PC and never the network.
    socket_.setSocketOption(QAbstractSocket::MulticastTtlOption, machine_.isLoopback() ? 0 : 255);
    socket_.setSocketOption(QAbstractSocket::MulticastLoopbackOption, 1);

    const quint32 address =
        (machine_.isLoopback() ? QHostAddress(QHostAddress::LocalHost) : ownAddresses_.front())
            .toIPv4Address();
    if (offer_ && (services_.empty() || services_.front().ipv4 != address)) {
        const auto offer = *offer_;
        announce(true);
        // VRChat ignores a name that it has seen, even with a new address or after a crash.
        const std::string instance =
            fmt::format("Facewire-{:06X}", QRandomGenerator::global()->bounded(1 << 24));
        services_ = {{instance, kQueryServiceType, address, offer.queryPort},
                     {instance, kOscServiceType, address, offer.oscPort}};
    }
    announceSoon();
    announcementIsDue_ = true;  // A second time, in case the first is lost.
    search();
}

void MdnsPeer::search() {
    send(mdnsQuery(kQueryServiceType));
}

void MdnsPeer::announceSoon() {
    announcementIsDue_ = pause_.isActive();
    if (!announcementIsDue_) {
        announce(false);
        pause_.start(kPauseMilliseconds);
    }
}

void MdnsPeer::announce(bool isLeaving) {
    for (const OwnService& service : services_) {
        send(mdnsAnnouncement(service, isLeaving));
    }
}

void MdnsPeer::send(const std::string& packet) {
    if (!isOpen()) {
        return;
    }
    for (const QNetworkInterface& link : links_) {
        socket_.setMulticastInterface(link);
        socket_.writeDatagram(QByteArray::fromStdString(packet), QHostAddress(kMdnsGroup),
                              kMdnsPort);
    }
}

void MdnsPeer::receive(std::string_view bytes, const QHostAddress& sender) {
    // Linux gives a packet that is multicast on loopback alone no sender.
    const bool isFromThisPc =
        sender.isLoopback() || sender == QHostAddress::AnyIPv4 || ownAddresses_.contains(sender);
    const bool isFromMachine = machine_.isLoopback() ? isFromThisPc : sender == machine_;
    const std::optional<MdnsPacket> packet = isFromMachine ? parseMdns(bytes) : std::nullopt;
    if (!packet) {
        return;
    }
    for (const std::string& question : packet->questions) {
        for (const OwnService& own : services_) {
            if (equalsIgnoringCase(question, own.type) ||
                equalsIgnoringCase(question, own.name()) ||
                equalsIgnoringCase(question, own.host())) {
                return announceSoon();
            }
        }
    }
    for (const MdnsPacket::Service& service : packet->services) {
        if (isVrchat(service) && !service.isLeaving) {
            onVrchat_(service.port);
        }
    }
}

}  // namespace facewire
