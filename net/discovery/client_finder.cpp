#include "net/discovery/client_finder.h"

#include "core/vrchat/avatar_json.h"

namespace facewire {
namespace {

constexpr qint64 kLookMilliseconds = 1000;

// VRChat announces itself when it starts, so asking is only for a packet that was lost.
constexpr int kLooksPerQuery = 5;

// A responder may hold its answer back for 120 ms.
constexpr qint64 kFirstAnswerMilliseconds = 300;

constexpr std::size_t kMostProbesAtOnce = 8;

}  // namespace

ClientFinder::ClientFinder(const SearchPlan& plan, bool mayMulticast, const Path& home,
                           std::function<void()> onFound)
    : plan_(plan),
      machine_(plan.named && !plan.named->host.isLoopback()
                   ? plan.named->host
                   : QHostAddress(QHostAddress::LocalHost)),
      onFound_(std::move(onFound)) {
    clock_.start();
    if (!home.empty() && machine_.isLoopback()) {
        logs_.emplace(home);
    }
    std::optional<MdnsPeer::Offer> offer;
    if (plan.ownOscPort != 0 && server_.emplace(machine_, plan.ownOscPort).port() != 0) {
        offer = {server_->port(), plan.ownOscPort};
    }
    if (mayMulticast) {
        mdns_.emplace(machine_, offer, [this](int port) { probe(port, SearchStatus::Way::Mdns); });
    }
    maintain();
}

void ClientFinder::maintain() {
    if (clock_.elapsed() < nextLookAt_) {
        return;
    }
    nextLookAt_ = clock_.elapsed() + kLookMilliseconds;
    if (++looks_ % kLooksPerQuery == 2 && mdns_) {
        mdns_->maintain();
        if (!isSatisfied()) {
            mdns_->search();
        }
    }
    if (logs_ && !isSatisfied()) {
        for (const int port : logs_->queryPorts()) {
            probe(port, SearchStatus::Way::Log);
        }
    }
}

void ClientFinder::lose() {
    client_.reset();
    foundBy_ = SearchStatus::Way::NotFound;
    oscPort_ = 0;
    looks_ = 1;
}

bool ClientFinder::hasLooked() const {
    return probing_.empty() && (!mdns_ || clock_.elapsed() >= kFirstAnswerMilliseconds);
}

void ClientFinder::describe(SearchStatus& status) const {
    status.foundBy = foundBy_;
    status.oscPort = oscPort_;
    status.ownQueryPort = server_ ? server_->port() : 0;
    status.announced = mdns_ && mdns_->isAnnouncing();
}

// Of two clients, the one at the port that the user named is ours. Another will do until then,
// since that port may be a router's.
bool ClientFinder::isSatisfied() const {
    return client_ && (!plan_.named || plan_.named->port == oscPort_);
}

void ClientFinder::probe(int port, SearchStatus::Way way) {
    // The address in an announcement is not used: it could point anywhere.
    const Endpoint server{machine_, static_cast<quint16>(port)};
    if (isSatisfied() || server == client_ || probing_.size() >= kMostProbesAtOnce ||
        !probing_.insert(port).second) {
        return;
    }
    http_.get(server, "/?HOST_INFO", [this, server, way](const QueryClient::Reply& reply) {
        probing_.erase(server.port);
        const std::optional<int> oscPort = parseHostInfo(reply.body);
        if (!oscPort || (client_ && (isSatisfied() || plan_.named->port != *oscPort))) {
            return;
        }
        client_ = server;
        foundBy_ = way;
        oscPort_ = *oscPort;
        if (mdns_) {
            mdns_->announceSoon();
        }
        onFound_();
    });
}

}  // namespace facewire
