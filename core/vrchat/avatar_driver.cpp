#include "core/vrchat/avatar_driver.h"

#include <utility>

#include "core/base/text.h"
#include "core/codec/parameters.h"
#include "core/vrchat/avatar_json.h"

namespace facewire {
namespace {

// Nothing is sent until the scout has had a first look, or for this long.
constexpr double kLongestFirstLook = 1;

}  // namespace

void AvatarDriver::configure(double now, const Setup& setup) {
    const OutputSettings& output = setup.settings.output;
    const bool needsRoute =
        !route_ || setup.layout->id != usualLayout_->id || output.route != wantedRoute_;
    usualLayout_ = setup.layout;
    wantedRoute_ = output.route;
    state_.precise = output.precise;
    if (needsRoute) {
        reroute(now, false);
    }
}

void AvatarDriver::see(double now, std::shared_ptr<const Sighting> sighting) {
    const std::shared_ptr<const Sighting> before = std::exchange(sighting_, std::move(sighting));
    hasLooked_ = true;
    const bool avatarIsNew =
        !before->avatar.id.empty() && before->avatar.id != sighting_->avatar.id;
    if (before->avatar != sighting_->avatar || before->layout != sighting_->layout ||
        before->edited != sighting_->edited) {
        reroute(now, avatarIsNew);
    }
    outlets_.resendEverything();
}

void AvatarDriver::send(const PipelineOutput& output) {
    if (hasLooked_ || output.time >= kLongestFirstLook) {
        // When the decoder stands down, the eyes must go back to VRChat too.
        RouteState state = state_;
        state.switchedOn = state_.switchedOn && !station_.stopsTracking();
        outlets_.send(output.time, route_->messages(output, state));
        hasSent_ = true;
    }
}

void AvatarDriver::describe(BridgeStatus& status) const {
    status.layoutId = choice_.layout->id;
    status.route = choice_;
    VrchatStatus& vrchat = status.vrchat;
    vrchat.lastHeardAt = lastHeardAt_;
    vrchat.avatarId = sighting_->avatar.id;
    vrchat.avatarName = sighting_->avatar.name;
    vrchat.search = sighting_->search;
    vrchat.switchedOffInMenu = !state_.switchedOn;
    if (sighting_->recipeProblem) {
        status.problems.push_back(*sighting_->recipeProblem);
    }
}

void AvatarDriver::reroute(double now, bool avatarIsNew) {
    RouteChoice choice =
        chooseRoute(wantedRoute_, sighting_->avatar, usualLayout_, sighting_->layout);
    followRecipe(choice);
    const bool leavesRoute =
        route_ && (choice.kind != choice_.kind ||
                   (choice.kind == RouteKind::Decoder && choice.layout->id != choice_.layout->id));
    // The old avatar's parameters went with it, but VRChat itself holds the native face.
    if (leavesRoute && (!avatarIsNew || choice_.kind == RouteKind::Native)) {
        signOff(now);
    }
    choice_ = choice;
    route_ = makeRoute(choice_, sighting_->avatar);
    pipeline_.configure({pipeline_.setup().settings, choice_.layout, pipeline_.setup().motions});
    outlets_.resendEverything();
}

void AvatarDriver::followRecipe(RouteChoice& choice) {
    const std::string id = choice.layout->recipe ? choice.layout->id : "";
    if (id != std::exchange(watchedRecipe_, id)) {
        outlets_.watchRecipe(id);
    }
    if (sighting_->edited && sighting_->edited->id == id) {
        choice.layout = sighting_->edited;
    }
}

void AvatarDriver::signOff(double now) {
    if (!std::exchange(hasSent_, false)) {
        return;
    }
    RouteState state = state_;
    state.active = false;
    outlets_.resendEverything();
    outlets_.send(now, route_->messages({}, state));
    outlets_.resendEverything();
}

void AvatarDriver::hear(double now, const ReceivedMessage& message) {
    const std::string_view address = message.address;
    if (address.starts_with(kPlayMotionAddress)) {
        // A button sends 1 when pressed and 0 when released.
        if (message.number != 0) {
            const std::string_view inAddress =
                address.substr(std::min(address.size(), kPlayMotionAddress.size() + 1));
            pipeline_.playMotion(now, lowerCase(inAddress.empty() ? message.text : inAddress));
        }
        return;
    }
    if (!address.starts_with("/avatar/")) {
        return;
    }
    lastHeardAt_ = now;
    if (address == "/avatar/change") {
        state_.switchedOn = true;
        station_.isIn = false;
        station_.tracksThere = false;
        pipeline_.setAfk(false);
        outlets_.resendEverything();
        outlets_.onAvatarChange(avatarLabel(message.text));
    } else if (address == "/avatar/avatarfullfacetracking" && message.number) {
        outlets_.onNativeFace(*message.number != 0);
    } else if (address.starts_with(kParameterPrefix) && message.number) {
        hearParameter(now, address.substr(kParameterPrefix.size()), *message.number);
    }
}

void AvatarDriver::hearParameter(double now, std::string_view name, double value) {
    if (name == "Voice") {
        pipeline_.speech().hearVoice(now, value);
    } else if (name == "Viseme") {
        pipeline_.speech().hearViseme(now, value);
    } else if (name == "MuteSelf") {
        pipeline_.speech().setMuted(value != 0);
    } else if (name == "AFK") {
        pipeline_.setAfk(value != 0);
    } else if (name == "InStation") {
        station_.isIn = value != 0;
    } else if (name == "Seated") {
        station_.isSeated = value != 0;
    } else if (name == parameter::kInStations) {
        station_.tracksThere = value != 0;
    } else if (name == parameter::kEnabled) {
        state_.switchedOn = value != 0;
    }
}

}  // namespace facewire
