#include "app/common/status_log.h"

#include <algorithm>

#include <fmt/format.h>

#include "app/common/log.h"
#include "core/base/text.h"
#include "core/live/health/diagnosis/wording.h"

namespace facewire {
namespace {

constexpr double kLongestInterval = 60;
constexpr std::size_t kActionLinesInAMinute = 24;
constexpr int kRepeatsInAMinute = 2;
constexpr double kFirstLookSeconds = 1;

std::string describeInput(const BridgeStatus& status, const Settings& settings) {
    if (status.input == BridgeStatus::Input::Playback) {
        return status.playbackEnded ? "playback ended" : "playing";
    }
    const TrackerStatus& tracker = status.tracker;
    const Source source = tracker.source == Source::Auto ? settings.tracker.source : tracker.source;
    const std::string_view kind = isProgram(source) ? "tracker" : "phone";
    if (status.frameRate > 0) {
        return fmt::format("{} {} ({})", kind, tracker.phone, tracker.appName);
    }
    return tracker.lastFrameAt ? fmt::format("{} silent", kind)
                               : fmt::format("waiting for the {}", kind);
}

std::string describeAvatar(const BridgeStatus& status) {
    const VrchatStatus& vrchat = status.vrchat;
    const bool hasLayout = status.route.kind == RouteKind::Decoder || status.route.isMapped;
    return fmt::format("Avatar: {}{}. Route: {}{}.",
                       vrchat.avatarId.empty() ? "not known" : vrchat.avatarId,
                       vrchat.avatarName.empty() ? "" : " \"" + vrchat.avatarName + "\"",
                       routeTitle(status.route.kind, Tongue::English),
                       hasLayout ? ", layout " + status.layoutId : "");
}

std::string counted(const char* format, std::uint64_t count) {
    return count == 0 ? "" : fmt::format(fmt::runtime(format), count);
}

}  // namespace

std::string formatStatus(const BridgeStatus& status, const Settings& settings) {
    return fmt::format(
        "{} | {:.0f} fps | {} | {} damaged | {} sent{}", describeInput(status, settings),
        status.frameRate, status.tracked ? "tracking" : "auto-blink", status.tracker.damaged,
        status.vrchat.datagramsSent, status.vrchat.lastHeardAt ? " | VRChat heard" : "");
}

bool StatusLog::Throttle::allows(double now) {
    if (now < nextAt_) {
        return false;
    }
    nextAt_ = now + interval_;
    interval_ = std::min(2 * interval_, kLongestInterval);
    return true;
}

void StatusLog::Topic::update(double now, const std::string& text, void (*log)(std::string_view)) {
    if (text.empty()) {
        logged.clear();
    } else if (text != logged && throttle.allows(now)) {
        logged = text;
        log(text);
    }
}

StatusLog::StatusLog(const Service& service)
    : service_(service), profile_(service.settings().profile) {
    connect(&service, &Service::statusChanged, this, [this] {
        logStatus();
        logFindings();
    });
    connect(&service, &Service::acted, this, &StatusLog::logAction);
}

void StatusLog::logAction(const ActionOutcome& outcome) {
    if (const double now = service_.status().now; now - actionsCountedFrom_ > kLongestInterval) {
        actionsCountedFrom_ = now;
        actionLines_.clear();
    }
    const std::string line =
        fmt::format("Action {}: {}", inQuotes(outcome.asked), outcome.words.english());
    if (actionLines_.size() >= kActionLinesInAMinute && !actionLines_.contains(line)) {
        return;
    }
    int& repeats = actionLines_[line];
    if (repeats < kRepeatsInAMinute) {
        ++repeats;
        (outcome.isRefused ? logWarning : logInfo)(line);
    }
}

void StatusLog::logStatus() {
    const BridgeStatus& status = service_.status();
    const double now = status.now;
    input_.update(now, "Input: " + describeInput(status, service_.settings()) + ".", logInfo);
    damage_.update(now, counted("Skipped {} damaged datagrams so far.", status.tracker.damaged),
                   logWarning);
    intruders_.update(
        now,
        counted("Ignored {} frames from a second device so far.", status.tracker.fromOtherDevices),
        logWarning);
    const bool isFound = status.vrchat.search.foundBy != SearchStatus::Way::NotFound;
    vrchat_.update(now, isFound ? "Found VRChat. Sending to " + status.vrchat.address + "." : "",
                   logInfo);
    const bool isKnown = !status.vrchat.avatarId.empty() || !status.route.isGuess;
    const bool isSent = !status.vrchat.address.empty();
    avatar_.update(now,
                   isSent && (isKnown || now >= kFirstLookSeconds) ? describeAvatar(status) : "",
                   logInfo);
    if (const std::string& profile = service_.settings().profile; profile != profile_) {
        profile_ = profile;
        logInfo(fmt::format("Profile: {}.", profile));
    }
}

void StatusLog::logFindings() {
    std::map<Symptom, std::string> texts;
    for (const Finding& finding : service_.diagnosis().findings) {
        if (finding.isPressing && finding.verdict >= Verdict::Doubtful) {
            const Words words = wordsOf(finding, Tongue::English);
            std::string& text = texts[finding.symptom];
            text += (text.empty() ? "" : " ") + words.summary() + " " + words.fix;
            findings_.try_emplace(finding.symptom);
        }
    }
    for (auto& [symptom, topic] : findings_) {
        topic.update(service_.status().now, texts[symptom], logWarning);
    }
}

}  // namespace facewire
