#pragma once

#include <QElapsedTimer>
#include <map>
#include <set>

#include "core/live/health/status/bridge_status.h"
#include "core/live/out/vrchat/vrchat_files.h"
#include "net/discovery/mdns_peer.h"
#include "net/discovery/query_client.h"
#include "net/discovery/query_server.h"

namespace facewire {

// Whom to look for, and what to offer.
struct SearchPlan {
    bool usesOscQuery = false;
    std::optional<Endpoint> named;  // Where the user said that VRChat takes OSC.
    quint16 ownOscPort = 0;         // With 0, we are not advertised.
    bool operator==(const SearchPlan&) const = default;
};

// Finds VRChat's OSCQuery server by mDNS or from its log, and lets VRChat find ours. Of several
// clients it stays with one, also while that one restarts.
class ClientFinder {
public:
    ClientFinder(const SearchPlan& plan, bool mayMulticast, const Path& home,
                 std::function<void()> onFound);

    // Call it a few times a second.
    void maintain();

    const std::optional<Endpoint>& client() const { return client_; }
    void lose();

    // Whether a first look has been had, so that there is no answer to wait for.
    bool hasLooked() const;

    // Fills in all but the avatar's part.
    void describe(SearchStatus& status) const;

private:
    struct Server {
        VrchatClient client;
        SearchStatus::Way foundBy;
        bool isAnothers = false;  // It was running beside ours, so it is not ours come back.
    };

    bool isSatisfied() const;
    void choose();
    void askForNames();
    void probe(int port, SearchStatus::Way way);

    SearchPlan plan_;
    QHostAddress machine_;
    std::function<void()> onFound_;
    std::optional<VrchatLogs> logs_;
    std::optional<QueryServer> server_;
    std::optional<MdnsPeer> mdns_;

    std::optional<Endpoint> client_;
    std::map<int, Server> servers_;  // By their own ports.
    int wantedOscPort_;
    qint64 settlesAt_ = 0;  // Until then, a client that is found later may still be preferred.

    QElapsedTimer clock_;
    qint64 nextLookAt_ = 0;
    int looks_ = 0;
    std::set<int> probing_;
    QueryClient http_;
};

}  // namespace facewire
