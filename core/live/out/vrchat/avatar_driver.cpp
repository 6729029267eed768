#include "core/live/out/vrchat/avatar_driver.h"

#include <algorithm>
#include <utility>

#include "core/base/text.h"
#include "core/face/layouts/parameters.h"
#include "core/live/out/vrchat/avatar_json.h"
#include "core/settings/actions/osc_action.h"

namespace facewire {
namespace {

// Nothing is sent until the scout has had a first look, or for this long.
constexpr double kLongestFirstLook = 1;

// The templates' own names for it, in v2 and in v1.
bool isEyeToggle(std::string_view name) {
    return name.ends_with("EyeTrackingActive") || name == "EyeTracking";
}

// One of these that is believed wrongly stays wrong, since VRChat sends each only when it changes.
bool isLasting(std::string_view name) {
    constexpr auto kLasting = std::to_array<std::string_view>(
        {"AFK", "MuteSelf", "InStation", "Seated", parameter::kInStations, parameter::kEnabled,
         parameter::kEyesOff, parameter::kMouthOff, parameter::kHybrid});
    return std::ranges::count(kLasting, name) > 0 || isEyeToggle(name);
}

}  // namespace

void AvatarDriver::configure(double now, const Setup& setup) {
    const OutputSettings& output = setup.settings.output;
    const bool needsRoute =
        !route_ || setup.layout->id != usualLayout_->id || output.route != wantedRoute_;
    usualLayout_ = setup.layout;
    wantedRoute_ = output.route;
    state_.precise = output.precise;
    state_.gazeIsOnlyBones = output.gaze == OutputSettings::Gaze::Bones;
    if (needsRoute) {
        reroute(now, false);
    }
    show_ = setup.settings.show;
    triggers_.configure(show_, report_->avatar);
}

void AvatarDriver::see(double now, std::shared_ptr<const ScoutReport> report) {
    const std::shared_ptr<const ScoutReport> before = std::exchange(report_, std::move(report));
    hasLooked_ = true;
    const bool avatarIsNew = !before->avatar.id.empty() && before->avatar.id != report_->avatar.id;
    const bool clientIsNew = before->search.queryPort != report_->search.queryPort;
    const std::string& id = report_->avatar.id;
    if (id != before->avatar.id) {
        triggers_.wear(id);
    }
    if (avatarIsNew || clientIsNew) {
        values_.clear();
        uptake_.clear();
    }
    if ((avatarIsNew && id != stateIsOf_) || (clientIsNew && before->search.queryPort != 0)) {
        restart(id);
    }
    for (const auto& [name, value] : id.empty() ? ParameterValues() : clients_.takeKept(id)) {
        hearParameter(now, name, value);
    }
    triggers_.configure(show_, report_->avatar);
    if (before->avatar != report_->avatar || before->layout != report_->layout) {
        reroute(now, avatarIsNew);
    } else if (clientIsNew) {
        outlets_.resendEverything();
    }
}

void AvatarDriver::read(double now, const ParameterValues& values) {
    uptake_.compare(now, sent_, values_, values);
    values_ = values;
    for (const auto& [name, value] : values) {
        if (isLasting(name)) {
            hearParameter(now, name, value);
        } else {
            triggers_.hear(name, value);
        }
    }
}

void AvatarDriver::send(const PipelineOutput& output) {
    if (hasLooked_ || output.time >= kLongestFirstLook) {
        // When the decoder stands down, the eyes must go back to VRChat too.
        RouteState state = state_;
        state.switchedOn = state_.switchedOn && !station_.stopsTracking();
        sent_ = route_->messages(output, state);
        outlets_.send(output.time, sent_);
        triggers_.follow(state.switchedOn ? output.triggered : decltype(output.triggered)());
        hasSent_ = true;
    }
}

void AvatarDriver::describe(VrchatStatus& vrchat) const {
    vrchat.lastHeardAt = lastHeardAt_;
    vrchat.avatarId = report_->avatar.id;
    vrchat.avatarName = report_->avatar.name;
    vrchat.avatar = {report_, &report_->avatar};
    vrchat.search = report_->search;
    vrchat.switchedOffInMenu = !state_.switchedOn;
    vrchat.appliesNothing = uptake_.appliesNothing();
    vrchat.isAfk = feedback_.isAfk;
    vrchat.cannotShareMouth = !route_->voiceCanShareMouth();
    vrchat.missingParameters = triggers_.missing();
}

void AvatarDriver::reroute(double now, bool avatarIsNew) {
    const RouteChoice choice =
        chooseRoute(wantedRoute_, report_->avatar, usualLayout_, report_->layout);
    const bool leavesRoute =
        route_ && (choice.kind != choice_.kind || choice.isMapped != choice_.isMapped ||
                   ((choice.kind == RouteKind::Decoder || choice.isMapped) &&
                    choice.layout->id != choice_.layout->id));
    // The old avatar's parameters went with it, but VRChat itself holds the native face.
    if (leavesRoute && (!avatarIsNew || choice_.kind == RouteKind::Native)) {
        signOff(now);
    }
    choice_ = choice;
    sent_ = {};
    route_ = makeRoute(choice_, report_->avatar);
    drivenAddresses_.clear();
    // Another route is asked, since making messages changes a route's state.
    const std::unique_ptr<Route> twin = makeRoute(choice_, report_->avatar);
    for (const Message& message : twin->messages({}, {})) {
        if (!message.alsoInMenu) {
            drivenAddresses_.insert(message.address);
        }
    }
    feedback_.layout = choice_.layout;
    feedback_.hasDecoder = choice_.usesLayout();
    feedback_.voiceCanShareMouth = route_->voiceCanShareMouth();
    outlets_.feedBack(feedback_);
    outlets_.resendEverything();
}

void AvatarDriver::signOff(double now) {
    if (!hasSent_) {
        return;
    }
    hasSent_ = false;
    sent_ = {};
    uptake_.clear();
    triggers_.follow({});
    RouteState state = state_;
    state.active = false;
    outlets_.resendEverything();
    outlets_.send(now, route_->messages({}, state));
    outlets_.resendEverything();
}

void AvatarDriver::hear(double now, const ReceivedMessage& message, std::uint64_t sender) {
    const std::string_view address = message.address;
    if (!address.starts_with("/avatar/")) {
        return hearRequest(message);
    }
    static const std::string kUnknown;
    const ClientLock::Heard heard{
        sender, drivenAddresses_.contains(address),
        address == "/avatar/change" ? std::optional(avatarLabel(message.text)) : std::nullopt};
    const bool isAccepted =
        clients_.accepts(now, heard, report_->isConfirmed ? report_->avatar.id : kUnknown);
    lastHeardAt_ = now;
    if (heard.avatarId) {
        return hearChange(*heard.avatarId, isAccepted);
    }
    if (isAccepted && heard.isEcho) {
        uptake_.clear();
    }
    if (isAccepted && address == "/avatar/avatarfullfacetracking" && message.number) {
        outlets_.onNativeFace(*message.number != 0);
    }
    if (!address.starts_with(kParameterPrefix) || !message.number) {
        return;
    }
    const std::string_view name = address.substr(kParameterPrefix.size());
    const bool lasts = isLasting(name);
    if (const auto known = lasts ? values_.find(name) : values_.end(); known != values_.end()) {
        // Whoever said it, our own client knows.
        if (known->second != *message.number && outlets_.readAgain) {
            outlets_.readAgain();
        }
    } else if (isAccepted) {
        hearParameter(now, name, *message.number);
    } else if (lasts) {
        clients_.keep(sender, name, *message.number);
    }
}

void AvatarDriver::restart(const std::string& avatarId) {
    stateIsOf_ = avatarId;
    for (const auto& [name, usual] :
         std::initializer_list<std::pair<std::string_view, double>>{{parameter::kEnabled, 1},
                                                                    {"EyeTrackingActive", 1},
                                                                    {"InStation", 0},
                                                                    {parameter::kInStations, 0},
                                                                    {"AFK", 0}}) {
        if (!values_.contains(name)) {
            hearParameter(0, name, usual);
        }
    }
    menu_.restart(avatarId);
    feedback_.menu = menu_.state();
    outlets_.feedBack(feedback_);
}

void AvatarDriver::hearChange(const std::string& avatarId, bool isAccepted) {
    if (isAccepted) {
        triggers_.wear(avatarId);
        restart(avatarId);
        outlets_.resendEverything();
        outlets_.onAvatarChange(avatarId);
    } else if (report_->isConfirmed && outlets_.readAgain) {
        outlets_.readAgain();
    }
}

void AvatarDriver::hearRequest(const ReceivedMessage& message) {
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
        outlets_.askFor("play/" + lowerCase(inAddress.empty() ? message.text : inAddress));
    }
}

void AvatarDriver::hearParameter(double now, std::string_view name, double value) {
    triggers_.hear(name, value);
    if (!hearForRoute(name, value) && hearForFace(now, name, value)) {
        outlets_.feedBack(feedback_);
    }
}

// Each of these two says whether the parameter was for it.
bool AvatarDriver::hearForRoute(std::string_view name, double value) {
    if (name == "InStation") {
        station_.isIn = value != 0;
    } else if (name == "Seated") {
        station_.isSeated = value != 0;
    } else if (name == parameter::kInStations) {
        station_.tracksThere = value != 0;
    } else if (name == parameter::kEnabled) {
        state_.switchedOn = value != 0;
    } else if (isEyeToggle(name)) {
        state_.eyesSwitchedOn = value != 0;
    } else {
        return false;
    }
    return true;
}

bool AvatarDriver::hearForFace(double now, std::string_view name, double value) {
    if (name == "Voice") {
        feedback_.voice = {now, value};
    } else if (name == "Viseme") {
        feedback_.viseme = {now, value};
    } else if (name == "MuteSelf") {
        feedback_.isMuted = value != 0;
    } else if (name == "AFK") {
        feedback_.isAfk = value != 0;
    } else if (menu_.hear(now, name, value)) {
        feedback_.menu = menu_.state();
    } else {
        return false;
    }
    return true;
}

}  // namespace facewire
