#pragma once

#include "core/pipeline/pipeline.h"
#include "net/bridge/addresses.h"
#include "net/discovery/scout_thread.h"
#include "net/osc/vrchat_link.h"

namespace facewire {

// The bridge's side towards the avatar: where VRChat is, what it says, and the route that the worn
// avatar takes. It configures the pipeline, whose layout is the avatar's.
class AvatarLink {
public:
    AvatarLink(const BridgeOptions& options, Pipeline& pipeline, std::function<double()> clock);
    ~AvatarLink();
    AvatarLink(const AvatarLink&) = delete;
    AvatarLink& operator=(const AvatarLink&) = delete;

    void configure(const Setup& setup, const Addresses& addresses);

    // Call it a few times a second.
    void maintain();

    void send(const PipelineOutput& output);
    void setPaused(bool paused);

    // Fills in its own parts.
    void describe(BridgeStatus& status) const;

private:
    void see(std::shared_ptr<const Sighting> sighting);
    void aim();
    void reroute(bool avatarIsNew);
    void followRecipe(RouteChoice& choice);
    void signOff();
    void hear(const ReceivedMessage& message);
    void hearParameter(std::string_view name, double value);

    bool talksToVrchat_;
    bool paused_;
    Pipeline& pipeline_;
    std::function<double()> clock_;
    Setup setup_;
    Addresses addresses_;
    std::shared_ptr<const Sighting> sighting_ = std::make_shared<const Sighting>();
    bool hasLooked_ = false;

    RouteChoice choice_;
    std::unique_ptr<Route> route_;
    std::string watchedRecipe_;
    RouteState state_;
    bool inStation_ = false;
    bool seated_ = false;
    bool tracksInStations_ = false;
    bool hasSent_ = false;
    std::optional<double> lastHeardAt_;

    VrchatLink vrchat_;
    std::optional<ScoutThread> scout_;
};

}  // namespace facewire
