#include "app/common/status_log.h"

#include <algorithm>

#include <fmt/core.h>

#include "app/common/log.h"

namespace facewire {
namespace {

constexpr double kLongestInterval = 60;

std::string describeInput(const BridgeStatus& status) {
    if (status.input == BridgeStatus::Input::Playback) {
        return status.playbackEnded ? "playback ended" : "playing";
    }
    if (status.frameRate > 0) {
        return "phone " + status.tracker.phone;
    }
    return status.tracker.lastFrameAt ? "phone silent" : "waiting for the phone";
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

std::vector<StatusLog::Line> StatusLog::changes(const BridgeStatus& status) {
    std::vector<Line> lines;
    for (const BridgeProblem& problem : status.problems) {
        if (std::count(logged_.problems.begin(), logged_.problems.end(), problem) == 0) {
            lines.push_back({true, problem.cause + " " + problem.fix});
        }
    }
    logged_.problems = status.problems;

    if (describeInput(status) != input_ && inputThrottle_.allows(status.now)) {
        input_ = describeInput(status);
        lines.push_back({false, fmt::format("Input: {}.", input_)});
    }
    if (status.tracker.damaged != logged_.tracker.damaged && damageThrottle_.allows(status.now)) {
        logged_.tracker.damaged = status.tracker.damaged;
        lines.push_back(
            {true, fmt::format("Skipped {} damaged datagrams so far.", status.tracker.damaged)});
    }
    if (status.tracker.fromOtherDevices != logged_.tracker.fromOtherDevices &&
        intruderThrottle_.allows(status.now)) {
        logged_.tracker.fromOtherDevices = status.tracker.fromOtherDevices;
        lines.push_back({true, fmt::format("Ignored {} frames from a second device so far.",
                                           status.tracker.fromOtherDevices)});
    }
    if (status.vrchat.avatarId != logged_.vrchat.avatarId && avatarThrottle_.allows(status.now)) {
        logged_.vrchat.avatarId = status.vrchat.avatarId;
        lines.push_back({false, fmt::format("Avatar: {}.", status.vrchat.avatarId)});
    }
    return lines;
}

void StatusLog::update(const BridgeStatus& status) {
    for (const Line& line : changes(status)) {
        (line.isWarning ? logWarning : logInfo)(line.text);
    }
}

}  // namespace facewire
