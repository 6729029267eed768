#pragma once

#include <functional>
#include <set>

#include "core/live/out/routes/route_choice.h"
#include "core/live/out/vrchat/client_lock.h"
#include "core/live/out/vrchat/menu_listener.h"
#include "core/live/out/vrchat/received_message.h"
#include "core/live/out/vrchat/scout_report.h"
#include "core/live/out/vrchat/trigger_parameters.h"
#include "core/live/out/vrchat/uptake_check.h"
#include "core/live/pipeline/setup.h"

namespace facewire {

// VRChat's rules: the route that the worn avatar takes, what its parameters mean, and what it must
// be sent before it is left. It only reads the face. What it learns goes out as Feedback.
class AvatarDriver {
public:
    struct Outlets {
        std::function<void(double now, std::span<const Message>)> send;
        std::function<void()> resendEverything;
        // To whatever makes the reports.
        std::function<void(const std::string& id)> onAvatarChange;
        std::function<void(bool taken)> onNativeFace;

        std::function<void(const Feedback&)> feedBack;  // After any change to it.
        TriggerParameters::Send sendOnce;
        ActionOutlet askFor;
        std::function<void()> readAgain{};  // From OSCQuery, now.
    };

    explicit AvatarDriver(Outlets outlets)
        : outlets_(std::move(outlets)), menu_(outlets_.askFor), triggers_(outlets_.sendOnce) {}

    // This comes before all else.
    void configure(double now, const Setup& setup);

    void see(double now, std::shared_ptr<const ScoutReport> report);

    // What the worn avatar's parameters are now, by OSCQuery. That overrules whatever was heard.
    void read(double now, const ParameterValues& values);

    // `sender` stands for its address and port.
    void hear(double now, const ReceivedMessage& message, std::uint64_t sender = 1);
    void send(const PipelineOutput& output);

    // False if the avatar is known to lack it.
    bool setParameter(const ParameterChange& change) {
        return triggers_.change(change, report_->avatar);
    }

    // VRChat keeps the last values for ever, so it is left harmless ones.
    void signOff(double now);

    // Fills in its own parts.
    void describe(VrchatStatus& vrchat) const;
    const RouteChoice& routeChoice() const { return choice_; }

private:
    // Where a dance world seats the avatar, the decoder stands down.
    struct Station {
        bool isIn = false;
        bool isSeated = false;
        bool tracksThere = false;  // By the wearer's choice in the menu.

        bool stopsTracking() const { return isIn && !isSeated && !tracksThere; }
    };

    void reroute(double now, bool avatarIsNew);
    void restart(const std::string& avatarId);
    void hearChange(const std::string& avatarId, bool isAccepted);
    void hearRequest(const ReceivedMessage& message);
    void hearParameter(double now, std::string_view name, double value);
    bool hearForRoute(std::string_view name, double value);
    bool hearForFace(double now, std::string_view name, double value);

    Outlets outlets_;
    Feedback feedback_;
    MenuListener menu_;
    TriggerParameters triggers_;
    ShowSettings show_;
    RouteKind wantedRoute_ = RouteKind::Auto;
    std::shared_ptr<const Layout> usualLayout_;
    std::shared_ptr<const ScoutReport> report_ = std::make_shared<const ScoutReport>();
    bool hasLooked_ = false;

    RouteChoice choice_;
    std::unique_ptr<Route> route_;
    std::set<std::string, std::less<>> drivenAddresses_;
    std::span<const Message> sent_;  // They are the route's.
    ClientLock clients_;
    UptakeCheck uptake_;
    ParameterValues values_;
    std::string stateIsOf_;  // The avatar's id.
    RouteState state_;
    Station station_;
    bool hasSent_ = false;
    std::optional<double> lastHeardAt_;
};

}  // namespace facewire
