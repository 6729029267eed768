#include "net/discovery/client_finder.h"

#include <algorithm>

#include "core/live/out/vrchat/avatar_json.h"

namespace facewire {
namespace {

constexpr qint64 kLookMilliseconds = 1000;

// VRChat announces itself when it starts, so asking is only for a packet that was lost.
constexpr int kLooksPerQuery = 5;

// A responder may hold its answer back for 120 ms.
constexpr qint64 kFirstAnswerMilliseconds = 300;

constexpr std::size_t kMostProbesAtOnce = 8;
constexpr std::size_t kMostClients = 8;
constexpr qint64 kSettleMilliseconds = 2000;

// A second client is started with other ports, so this is the main one's.
constexpr int kUsualOscPort = 9000;

}  // namespace

ClientFinder::ClientFinder(const SearchPlan& plan, bool mayMulticast, const Path& home,
                           std::function<void()> onFound)
    : plan_(plan),
      machine_(plan.named && !plan.named->host.isLoopback()
                   ? plan.named->host
                   : QHostAddress(QHostAddress::LocalHost)),
      onFound_(std::move(onFound)),
      wantedOscPort_(plan.named ? plan.named->port : kUsualOscPort) {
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
    const bool isThorough = ++looks_ % kLooksPerQuery == 2;
    if (isThorough && mdns_) {
        mdns_->maintain();
        if (!isSatisfied()) {
            mdns_->search();
        }
    }
    if (logs_ && (isThorough || !isSatisfied())) {
        for (const int port : logs_->queryPorts()) {
            probe(port, SearchStatus::Way::Log);
        }
    }
    if (isThorough) {
        for (const auto& [port, server] : servers_) {
            probe(port, server.foundBy);
        }
    }
    if (client_ && !plan_.named && clock_.elapsed() >= settlesAt_) {
        wantedOscPort_ = servers_.at(client_->port).client.oscPort;
    }
}

void ClientFinder::lose() {
    servers_.erase(client_.value_or(Endpoint()).port);
    client_.reset();
    looks_ = 1;
}

bool ClientFinder::hasLooked() const {
    return probing_.empty() && (!mdns_ || clock_.elapsed() >= kFirstAnswerMilliseconds);
}

void ClientFinder::describe(SearchStatus& status) const {
    status.queryPort = client_ ? client_->port : 0;
    status.foundBy = client_ ? servers_.at(client_->port).foundBy : SearchStatus::Way::NotFound;
    status.oscPort = client_ ? servers_.at(client_->port).client.oscPort : 0;
    status.clients.clear();
    for (const auto& [port, server] : servers_) {
        status.clients.push_back(server.client);
    }
    status.ownQueryPort = server_ ? server_->port() : 0;
    status.announced = mdns_ && mdns_->isAnnouncing();
}

// Another will do until then, since a port that the user named may be a router's.
bool ClientFinder::isSatisfied() const {
    return client_ && servers_.at(client_->port).client.oscPort == wantedOscPort_;
}

void ClientFinder::choose() {
    const bool wasSatisfied = isSatisfied();
    auto best = std::ranges::find_if(
        servers_, [this](const auto& one) { return one.second.client.oscPort == wantedOscPort_; });
    if (best == servers_.end() && !client_) {
        best =
            std::ranges::find_if(servers_, [](const auto& one) { return !one.second.isAnothers; });
    }
    if (!wasSatisfied && best != servers_.end()) {
        client_ = {machine_, static_cast<quint16>(best->first)};
        settlesAt_ = clock_.elapsed() + kSettleMilliseconds;
        if (mdns_) {
            mdns_->announceSoon();
        }
        onFound_();
    }
}

void ClientFinder::probe(int port, SearchStatus::Way way) {
    // The address in an announcement is not used: it could point anywhere.
    const Endpoint server{machine_, static_cast<quint16>(port)};
    if (server == client_ || probing_.size() >= kMostProbesAtOnce ||
        !probing_.insert(port).second) {
        return;
    }
    http_.get(server, "/?HOST_INFO", [this, server, way](const QueryClient::Reply& reply) {
        probing_.erase(server.port);
        const std::optional<int> oscPort = parseHostInfo(reply.body);
        if (!oscPort && server != client_) {
            servers_.erase(server.port);
        }
        if (!oscPort || (servers_.size() >= kMostClients && !servers_.contains(server.port))) {
            return;
        }
        servers_.try_emplace(server.port, Server{{*oscPort, ""}, way});
        choose();
        if (servers_.size() > 1) {
            askForNames();
        }
    });
}

// For the user to tell the clients apart. An answer from ours also shows that the others run beside
// it.
void ClientFinder::askForNames() {
    for (const auto& known : servers_) {
        const Endpoint server{machine_, static_cast<quint16>(known.first)};
        http_.get(server, "/avatar/name", [this, server](const QueryClient::Reply& reply) {
            for (auto& [port, one] : servers_) {
                if (port == server.port) {
                    one.client.avatarName = parseAvatarId(reply.body).value_or("");
                } else if (server == client_ && !reply.isGone) {
                    one.isAnothers = true;
                }
            }
        });
    }
}

}  // namespace facewire
