#include <algorithm>

#include <fmt/format.h>

#include "core/live/health/diagnosis/examination.h"

namespace facewire {
namespace {

using enum Verdict;

Chain::Vrchat stateOfVrchat(const BridgeStatus& status, const Settings& settings) {
    const std::optional<double> heard = status.vrchat.lastHeardAt;
    if ((heard && status.now - *heard < kAWhile) ||
        status.vrchat.search.foundBy != SearchStatus::Way::NotFound) {
        return Chain::Vrchat::Connected;
    }
    if (settings.output.listenPort == 0 ||
        std::ranges::count(status.problems, Symptom::ReplyPortTaken, &BridgeProblem::symptom) > 0) {
        return Chain::Vrchat::NotListening;
    }
    return heard ? Chain::Vrchat::Quiet : Chain::Vrchat::NotHeard;
}

// What is sent there would come back to us, and VRChat could not have the port.
std::optional<int> portUsedTwice(const BridgeStatus& status, const Settings& settings) {
    const std::string& address = status.vrchat.address;
    std::vector<int> ports = status.tracker.ports;
    ports.push_back(settings.output.leavesPort ? 0 : settings.output.listenPort);
    const auto same = std::ranges::find_if(
        ports, [&](int port) { return address.ends_with(":" + std::to_string(port)); });
    const bool isThisPc = address.starts_with("127.") || address.starts_with("[::1]");
    return isThisPc && same != ports.end() ? std::optional(*same) : std::nullopt;
}

Finding judgeRoute(const BridgeStatus& status, const Settings& settings) {
    const RouteChoice& route = status.route;
    const auto finding = [&](Symptom symptom, Verdict verdict, bool isPressing) {
        return Finding{symptom, verdict, isPressing, {route.missingLayout}, route.kind};
    };
    if (!route.missingLayout.empty()) {
        return finding(Symptom::MissingLayout, Broken, true);
    }
    if (route.isUnsupported) {
        return finding(Symptom::RouteUnsupported, Broken, true);
    }
    if (status.vrchat.search.avatarFrom == SearchStatus::AvatarFrom::BrokenConfigFile) {
        return finding(Symptom::BrokenOscConfig, Doubtful, true);
    }
    if (route.isGuess) {
        return finding(Symptom::RouteGuessed, Note, false);
    }
    if (route.kind == RouteKind::Eyes && settings.output.route != RouteKind::Eyes) {
        return finding(Symptom::NoFaceTracking, Doubtful, true);
    }
    return finding(Symptom::Routed, Good, false);
}

}  // namespace

void Examination::checkVrchat() {
    if (addProblems(Symptom::OscAddressUnusable)) {
        result.chain.vrchat = Chain::Vrchat::Broken;
        return;
    }
    const VrchatStatus& vrchat = status.vrchat;
    const Chain::Vrchat state = stateOfVrchat(status, settings);
    result.chain.vrchat = state;
    // With VMC, a stream may have no VRChat at all.
    const bool isWanted = settings.vmc.out.empty() || state == Chain::Vrchat::Connected;
    if (const std::optional<int> same = portUsedTwice(status, settings)) {
        result.chain.vrchat = Chain::Vrchat::Broken;
        add({Symptom::SamePorts, Broken, true, {std::to_string(*same)}});
    } else if (vrchat.appliesNothing && !around.nobodyTakesOsc) {
        result.chain.vrchat = Chain::Vrchat::Broken;
        add({Symptom::AppliesNothing, Broken, true, {vrchat.address}});
    } else if (around.nobodyTakesOsc && isWanted) {
        const std::string port = std::to_string(vrchat.search.oscPort);
        const bool isElsewhere = vrchat.search.foundBy != SearchStatus::Way::NotFound &&
                                 !vrchat.address.ends_with(":" + port);
        add({isElsewhere ? Symptom::WrongOscPort : Symptom::NobodyTakesOsc,
             Broken,
             true,
             {vrchat.address, port}});
    } else if (state == Chain::Vrchat::Connected) {
        add({Symptom::VrchatRunning, Good, false, {vrchat.address}});
    } else if (vrchat.lastHeardAt) {
        const std::string silence = fmt::format("{:.0f}", status.now - *vrchat.lastHeardAt);
        add({Symptom::VrchatQuiet, Note, false, {vrchat.address, silence}});
    } else {
        // A new user is shown one link at a time.
        const bool isNext = std::ranges::none_of(result.findings, &Finding::isPressing);
        add({Symptom::VrchatUnheard,
             Note,
             state == Chain::Vrchat::NotHeard && isNext && isWanted && status.now > kAMoment,
             {vrchat.address}});
    }
    if (vrchat.search.clients.size() > 1) {
        add({Symptom::SeveralClients, Note, false, {vrchat.address}});
    }
    if (!vrchat.search.knowsUs()) {
        addProblems(Symptom::ReplyPortTaken);
    }
}

void Examination::checkAvatar() {
    if (const std::string& avatar = avatarTitle(status.vrchat); !avatar.empty()) {
        add({Symptom::Wearing, Good, false, {avatar}});
    }
    add(judgeRoute(status, settings));
    addProblems(Symptom::RecipeUnusable);
    addProblems(Symptom::OldUpload);
    if (status.vrchat.switchedOffInMenu) {
        add({Symptom::SwitchedOffInMenu, Broken, true});
    }
    if (result.chain.face == Chain::Face::Afk) {
        add({Symptom::Afk, Doubtful, true});
    }
    if (status.vrchat.cannotShareMouth &&
        settings.output.lipSync == OutputSettings::LipSync::Hybrid) {
        add({Symptom::NoHybrid, Note, true});
    }
    for (const std::string& name : status.vrchat.missingParameters) {
        add({Symptom::TriggerWithoutParameter, Doubtful, true, {name}});
    }
    const RouteChoice& route = status.route;
    const bool mayNeedDecoder =
        route.kind == RouteKind::Decoder && !status.vrchat.search.hasReadAvatar();
    if (result.chain.vrchat == Chain::Vrchat::Connected && mayNeedDecoder &&
        route.missingLayout.empty() && !around.everExported) {
        add({Symptom::NoDecoderYet, Note, true});
    }
}

}  // namespace facewire
