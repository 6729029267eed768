#pragma once

#include <QDeadlineTimer>
#include <QTimer>

#include "core/live/out/vrchat/scout_report.h"
#include "net/discovery/client_finder.h"
#include "net/links/bridge_options.h"

namespace facewire {

// Keeps track of the worn avatar: from OSCQuery if VRChat is found, else from its OSC messages and
// the avatar's config file. It reads files and large replies, so it has a thread of its own.
class AvatarScout {
public:
    using Report = std::function<void(std::shared_ptr<const ScoutReport>)>;

    using ReportValues = std::function<void(const ParameterValues&)>;

    // It reports once after its first look, and then each change. It reports the values whenever
    // it has read them.
    AvatarScout(BridgeOptions options, Report report, ReportValues reportValues);

    void setPlan(const SearchPlan& plan);
    void hearAvatar(const std::string& id);
    void hearNativeFace(bool taken);
    void readAgain();

private:
    void tick();
    void poll();
    void wear(const std::string& id);
    void expectChange();
    void read();
    void planNextLook(bool wasCostly);
    void learn(std::optional<AvatarInfo> tree, std::size_t bytes = 0);
    void noteReply(const QueryClient::Reply& reply, bool isSound);
    std::shared_ptr<const Layout> layoutFor(const AvatarInfo& avatar) const;
    void publish();
    std::optional<Endpoint> client() const { return finder_ ? finder_->client() : std::nullopt; }

    BridgeOptions options_;
    Report report_;
    ReportValues reportValues_;
    std::optional<SearchPlan> plan_;
    std::optional<ClientFinder> finder_;
    ScoutReport known_;
    std::shared_ptr<const ScoutReport> reported_;

    std::string wornId_;    // The latest word on it, heard or polled.
    std::string polledId_;  // It rules, since what is heard may be another client's.
    std::optional<bool> heardNativeFace_;
    int secondLooks_ = 0;
    QDeadlineTimer eagerness_;  // Runs for a while after a change.
    int failures_ = 0;
    bool isPolling_ = false;
    bool isReading_ = false;
    bool readsAgain_ = false;

    QTimer tickTimer_;
    QTimer readTimer_;
    QueryClient http_;
};

}  // namespace facewire
