#include "net/bridge/avatar_link.h"

#include "core/base/text.h"
#include "core/codec/parameters.h"
#include "core/vrchat/avatar_json.h"

namespace facewire {
namespace {

// Nothing is sent until the scout has had a first look, or for this long.
constexpr double kLongestFirstLook = 1;

}  // namespace

AvatarLink::AvatarLink(const BridgeOptions& options, Pipeline& pipeline,
                       std::function<double()> clock)
    : talksToVrchat_(options.talksToVrchat),
      paused_(options.startsPaused),
      pipeline_(pipeline),
      clock_(std::move(clock)),
      vrchat_([this](const ReceivedMessage& message) { hear(message); }) {
    if (talksToVrchat_) {
        scout_.emplace(options, [this](std::shared_ptr<const Sighting> sighting) {
            see(std::move(sighting));
        });
    }
}

AvatarLink::~AvatarLink() {
    signOff();
}

void AvatarLink::configure(const Setup& setup, const Addresses& addresses) {
    const bool needsRoute = !route_ || setup.layout->id != setup_.layout->id ||
                            setup.settings.output.route != setup_.settings.output.route;
    setup_ = setup;
    addresses_ = addresses;
    state_.precise = setup.settings.output.precise;
    aim();
    if (needsRoute) {
        reroute(false);
    } else {
        pipeline_.configure({setup_.settings, choice_.layout, setup_.motions});
    }
}

void AvatarLink::maintain() {
    vrchat_.maintain();
}

void AvatarLink::send(const PipelineOutput& output) {
    if (!paused_ && (hasLooked_ || output.time >= kLongestFirstLook)) {
        // The decoder stands down for an MMD dance, so the eyes must go back to VRChat too.
        RouteState state = state_;
        state.switchedOn = state_.switchedOn && (!inStation_ || seated_ || tracksInStations_);
        vrchat_.send(output.time, route_->messages(output, state));
        hasSent_ = true;
    }
}

void AvatarLink::setPaused(bool paused) {
    if (paused) {
        signOff();
    }
    paused_ = paused;
}

void AvatarLink::describe(BridgeStatus& status) const {
    status.paused = paused_;
    status.layoutId = choice_.layout->id;
    status.route = choice_;
    VrchatStatus& vrchat = status.vrchat;
    vrchat.lastHeardAt = lastHeardAt_;
    vrchat.avatarId = sighting_->avatar.id;
    vrchat.avatarName = sighting_->avatar.name;
    vrchat.search = sighting_->search;
    vrchat.switchedOffInMenu = !state_.switchedOn;
    vrchat.datagramsSent = vrchat_.datagramsSent();
    vrchat.address = vrchat_.target() ? formatEndpoint(*vrchat_.target()) : "";
    if (vrchat_.problem()) {
        status.problems.push_back(*vrchat_.problem());
    }
    if (sighting_->recipeProblem) {
        status.problems.push_back(*sighting_->recipeProblem);
    }
}

void AvatarLink::see(std::shared_ptr<const Sighting> sighting) {
    const std::shared_ptr<const Sighting> before = std::exchange(sighting_, std::move(sighting));
    hasLooked_ = true;
    aim();
    const bool avatarIsNew =
        !before->avatar.id.empty() && before->avatar.id != sighting_->avatar.id;
    if (before->avatar != sighting_->avatar || before->layout != sighting_->layout ||
        before->edited != sighting_->edited) {
        reroute(avatarIsNew);
    }
    vrchat_.resendEverything();
}

void AvatarLink::aim() {
    if (!talksToVrchat_) {
        return;
    }
    std::optional<Endpoint> target = addresses_.vrchat;
    if (target && !addresses_.vrchatIsNamed && sighting_->search.oscPort != 0) {
        target->port = static_cast<quint16>(sighting_->search.oscPort);
    }
    if (target != vrchat_.target()) {
        signOff();
    }
    const OutputSettings& output = setup_.settings.output;
    vrchat_.configure(target, output.listenPort, output.discover);
    scout_->setPlan({output.discover && target, addresses_.vrchatIsNamed ? target : std::nullopt,
                     vrchat_.ownPort()});
}

void AvatarLink::reroute(bool avatarIsNew) {
    RouteChoice choice = chooseRoute(setup_.settings.output.route, sighting_->avatar, setup_.layout,
                                     sighting_->layout);
    followRecipe(choice);
    const bool leavesRoute =
        route_ && (choice.kind != choice_.kind ||
                   (choice.kind == RouteKind::Decoder && choice.layout->id != choice_.layout->id));
    // The old avatar's parameters went with it, but VRChat itself holds the native face.
    if (leavesRoute && (!avatarIsNew || choice_.kind == RouteKind::Native)) {
        signOff();
    }
    choice_ = choice;
    route_ = makeRoute(choice_, sighting_->avatar);
    pipeline_.configure({setup_.settings, choice_.layout, setup_.motions});
    vrchat_.resendEverything();
}

void AvatarLink::followRecipe(RouteChoice& choice) {
    const std::string id = choice.layout->recipe ? choice.layout->id : "";
    if (scout_ && id != std::exchange(watchedRecipe_, id)) {
        scout_->watchRecipe(id);
    }
    if (sighting_->edited && sighting_->edited->id == id) {
        choice.layout = sighting_->edited;
    }
}

// VRChat keeps the last values for ever, so they must be harmless ones.
void AvatarLink::signOff() {
    if (!std::exchange(hasSent_, false)) {
        return;
    }
    RouteState state = state_;
    state.active = false;
    vrchat_.resendEverything();
    vrchat_.send(clock_(), route_->messages({}, state));
    vrchat_.resendEverything();
}

void AvatarLink::hear(const ReceivedMessage& message) {
    const std::string_view address = message.address;
    if (address.starts_with(kPlayMotionAddress)) {
        // A button sends 1 when pressed and 0 when released.
        if (message.number != 0) {
            const std::string_view inAddress =
                address.substr(std::min(address.size(), kPlayMotionAddress.size() + 1));
            pipeline_.playMotion(clock_(), lowerCase(inAddress.empty() ? message.text : inAddress));
        }
        return;
    }
    if (!address.starts_with("/avatar/")) {
        return;
    }
    lastHeardAt_ = clock_();
    if (address == "/avatar/change") {
        state_.switchedOn = true;
        inStation_ = false;
        tracksInStations_ = false;
        pipeline_.setAfk(false);
        vrchat_.resendEverything();
        scout_->hearAvatar(avatarLabel(message.text));
    } else if (address == "/avatar/avatarfullfacetracking" && message.number) {
        scout_->hearNativeFace(*message.number != 0);
    } else if (address.starts_with(kParameterPrefix) && message.number) {
        hearParameter(address.substr(kParameterPrefix.size()), *message.number);
    }
}

void AvatarLink::hearParameter(std::string_view name, double value) {
    if (name == "Voice") {
        pipeline_.speech().hearVoice(clock_(), value);
    } else if (name == "Viseme") {
        pipeline_.speech().hearViseme(clock_(), value);
    } else if (name == "MuteSelf") {
        pipeline_.speech().setMuted(value != 0);
    } else if (name == "AFK") {
        pipeline_.setAfk(value != 0);
    } else if (name == "InStation") {
        inStation_ = value != 0;
    } else if (name == "Seated") {
        seated_ = value != 0;
    } else if (name == parameter::kInStations) {
        tracksInStations_ = value != 0;
    } else if (name == parameter::kEnabled) {
        state_.switchedOn = value != 0;
    }
}

}  // namespace facewire
