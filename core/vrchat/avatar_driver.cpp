#include "core/vrchat/avatar_driver.h"

#include <utility>

#include "core/actions/osc_action.h"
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
    triggers_.configure(setup.settings.show, sighting_->avatar);
}

void AvatarDriver::see(double now, std::shared_ptr<const Sighting> sighting) {
    const std::shared_ptr<const Sighting> before = std::exchange(sighting_, std::move(sighting));
    hasLooked_ = true;
    const bool avatarIsNew =
        !before->avatar.id.empty() && before->avatar.id != sighting_->avatar.id;
    if (avatarIsNew) {
        triggers_.forget();
    }
    triggers_.configure(pipeline_.setup().settings.show, sighting_->avatar);
    menu_.see(before->avatar, sighting_->avatar);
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
        triggers_.follow(state.switchedOn ? output.triggered : decltype(output.triggered)());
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
    vrchat.isAfk = pipeline_.isAfk();
    vrchat.cannotShareMouth = !route_->voiceCanShareMouth();
    vrchat.missingParameters = triggers_.missing();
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
    pipeline_.parts().setVoiceCanShare(route_->voiceCanShareMouth());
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
    triggers_.follow({});
    RouteState state = state_;
    state.active = false;
    outlets_.resendEverything();
    outlets_.send(now, route_->messages({}, state));
    outlets_.resendEverything();
}

void AvatarDriver::hear(double now, const ReceivedMessage& message) {
    const std::string_view address = message.address;
    if (!address.starts_with("/avatar/")) {
        return hearRequest(now, message);
    }
    lastHeardAt_ = now;
    if (address == "/avatar/change") {
        state_.switchedOn = true;
        station_.isIn = false;
        station_.tracksThere = false;
        pipeline_.setAfk(false);
        menu_.restart(avatarLabel(message.text));
        outlets_.resendEverything();
        outlets_.onAvatarChange(avatarLabel(message.text));
    } else if (address == "/avatar/avatarfullfacetracking" && message.number) {
        outlets_.onNativeFace(*message.number != 0);
    } else if (address.starts_with(kParameterPrefix) && message.number) {
        hearParameter(now, address.substr(kParameterPrefix.size()), *message.number);
    }
}

void AvatarDriver::hearRequest(double now, const ReceivedMessage& message) {
    const std::string_view address = message.address;
    if (isUnder(address, kActionAddress)) {
        if (const auto action = actionInMessage(address.substr(kActionAddress.size()),
                                                message.number, message.text)) {
            outlets_.askFor(*action);
        }
    } else if (isUnder(address, kPlayMotionAddress) && message.number != 0) {
        // A button sends 1 when pressed and 0 when released.
        const std::string_view inAddress =
            address.substr(std::min(address.size(), kPlayMotionAddress.size() + 1));
        const std::string name = lowerCase(inAddress.empty() ? message.text : inAddress);
        if (!pipeline_.playMotion(now, name)) {
            outlets_.askFor("play/" +
                            name);  // Short names are known there, and wrong ones reported.
        }
    }
}

void AvatarDriver::hearParameter(double now, std::string_view name, double value) {
    triggers_.hear(name, value);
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
    } else {
        menu_.hear(now, name, value);
    }
}

}  // namespace facewire
