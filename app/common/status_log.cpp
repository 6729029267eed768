#include "app/common/status_log.h"

#include <algorithm>

#include <fmt/format.h>

#include "app/common/log.h"
#include "core/base/text.h"
#include "net/doctor/doctor.h"

namespace facewire {
namespace {

constexpr double kLongestInterval = 60;
constexpr double kFirstLookSeconds = 1;

std::string describeInput(const BridgeStatus& status) {
    if (status.input == BridgeStatus::Input::Playback) {
        return status.playbackEnded ? "playback ended" : "playing";
    }
    if (status.frameRate > 0) {
        return fmt::format("phone {} ({})", status.tracker.phone,
                           protocolOf(status.tracker.source).appName);
    }
    return status.tracker.lastFrameAt ? "phone silent" : "waiting for the phone";
}

std::string describeAvatar(const BridgeStatus& status) {
    const VrchatStatus& vrchat = status.vrchat;
    const bool hasLayout = status.route.kind == RouteKind::Decoder;
    return fmt::format("Avatar: {}{}. Route: {}{}.",
                       vrchat.avatarId.empty() ? "not known" : vrchat.avatarId,
                       vrchat.avatarName.empty() ? "" : " \"" + vrchat.avatarName + "\"",
                       routeTitle(status.route.kind).toStdString(),
                       hasLayout ? ", layout " + status.layoutId : "");
}

std::string describeHints(const BridgeStatus& status) {
    std::vector<std::string> texts;
    for (const std::optional<Check>& hint : {phoneHint(status.tracker), routeHint(status)}) {
        if (hint) {
            texts.push_back((hint->cause + ' ' + hint->fix).toStdString());
        }
    }
    return joined(texts, " ");
}

}  // namespace

std::string formatStatus(const BridgeStatus& status) {
    return fmt::format("{} | {:.0f} fps | {} | {} damaged | {} sent{}", describeInput(status),
                       status.frameRate, status.tracked ? "tracking" : "auto-blink",
                       status.tracker.damaged, status.vrchat.datagramsSent,
                       status.vrchat.lastHeardAt ? " | VRChat heard" : "");
}

bool StatusLog::Throttle::allows(double now) {
    if (now < nextAt_) {
        return false;
    }
    nextAt_ = now + interval_;
    interval_ = std::min(2 * interval_, kLongestInterval);
    return true;
}

void StatusLog::update(const BridgeStatus& status) {
    for (const BridgeProblem& problem : status.problems) {
        if (std::count(logged_.problems.begin(), logged_.problems.end(), problem) == 0) {
            logWarning(problem.cause + " " + problem.fix);
        }
    }
    logged_.problems = status.problems;

    if (describeInput(status) != input_ && inputThrottle_.allows(status.now)) {
        input_ = describeInput(status);
        logInfo(fmt::format("Input: {}.", input_));
    }
    if (status.tracker.damaged != logged_.tracker.damaged && damageThrottle_.allows(status.now)) {
        logged_.tracker.damaged = status.tracker.damaged;
        logWarning(fmt::format("Skipped {} damaged datagrams so far.", status.tracker.damaged));
    }
    if (status.tracker.fromOtherDevices != logged_.tracker.fromOtherDevices &&
        intruderThrottle_.allows(status.now)) {
        logged_.tracker.fromOtherDevices = status.tracker.fromOtherDevices;
        logWarning(fmt::format("Ignored {} frames from a second device so far.",
                               status.tracker.fromOtherDevices));
    }
    const auto note = [&](std::string& last, const std::string& text, Throttle& throttle,
                          bool isWarning) {
        if (text != last && (text.empty() || throttle.allows(status.now))) {
            last = text;
            if (!text.empty()) {
                (isWarning ? logWarning : logInfo)(text);
            }
        }
    };
    const bool isFound = status.vrchat.search.foundBy != SearchStatus::Way::NotFound;
    note(vrchat_, isFound ? fmt::format("Found VRChat. Sending to {}.", status.vrchat.address) : "",
         vrchatThrottle_, false);
    const bool isKnown = !status.vrchat.avatarId.empty() || !status.route.isGuess;
    note(avatar_,
         status.route.layout && (isKnown || status.now >= kFirstLookSeconds)
             ? describeAvatar(status)
             : "",
         avatarThrottle_, false);
    note(hints_, describeHints(status), hintThrottle_, true);
}

}  // namespace facewire
