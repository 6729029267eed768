#pragma once

#include <QNetworkInterface>
#include <QTimer>
#include <QUdpSocket>
#include <functional>

#include "core/live/out/vrchat/mdns_packet.h"

namespace facewire {

// Looks for VRChat by multicast DNS, and announces our own two services. It deals with one machine
// only: a VRChat elsewhere on the network is someone else's.
class MdnsPeer {
public:
    struct Offer {
        int queryPort;
        int oscPort;
    };

    // `machine` is VRChat's: a loopback address, or one that the user named. `onVrchat` gets the
    // OSCQuery port of each client that answers.
    MdnsPeer(const QHostAddress& machine, std::optional<Offer> offer,
             std::function<void(int queryPort)> onVrchat);
    ~MdnsPeer();
    MdnsPeer(const MdnsPeer&) = delete;
    MdnsPeer& operator=(const MdnsPeer&) = delete;

    // Call it every few seconds: it follows the networks as they come and go.
    void maintain();

    void search();
    void announceSoon();
    bool isAnnouncing() const { return isOpen() && !services_.empty(); }

private:
    bool isOpen() const {
        return socket_.state() == QAbstractSocket::BoundState && !links_.empty();
    }
    void reopen();
    void announce(bool isLeaving);
    void send(const std::string& packet);
    void receive(std::string_view bytes, const QHostAddress& sender);

    QHostAddress machine_;
    std::optional<Offer> offer_;
    std::function<void(int)> onVrchat_;
    QUdpSocket socket_;
    QList<QNetworkInterface> links_;
    QList<QHostAddress> ownAddresses_;
    std::vector<OwnService> services_;
    QTimer pause_;  // Runs after each announcement.
    bool announcementIsDue_ = false;
};

}  // namespace facewire
