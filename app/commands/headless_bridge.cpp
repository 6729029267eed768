#include "app/commands/headless_bridge.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/common/log.h"
#include "app/platform/console.h"
#include "core/base/user_error.h"
#include "core/base/version.h"

namespace facewire {
namespace {

constexpr double kPollSeconds = 0.25;
constexpr double kStatusIntervalWhenPiped = 10;
constexpr int kLineWidth = 79;

// Spaces and a carriage return work on every console, unlike escape codes.
void showOnStatusLine(std::string_view text) {
    std::fputs(fmt::format("{:<{}}\r", text.substr(0, kLineWidth), kLineWidth).c_str(), stderr);
}

}  // namespace

HeadlessBridge::HeadlessBridge(const BridgeArguments& arguments, Configuration& configuration,
                               Purpose purpose)
    : configuration_(configuration),
      memory_(configuration.folder()),
      seconds_(arguments.seconds()),
      onTerminal_(errorsGoToTerminal()) {
    startLogFile(configuration.folder().logs());
    const Settings& settings = configuration.settings();
    const Setup setup = loadSetup(configuration, settings.output.layout);
    RowSource playback = arguments.playback();
    BridgeOptions options = arguments.bridgeOptions();
    options.talksToVrchat = purpose == Purpose::Bridging;

    bridge_.emplace(setup, options);
    const BridgeStatus status = bridge_->status();
    for (const BridgeProblem& problem : status.problems) {
        // Another OSC app often holds VRChat's port, and the face works without it. So it does
        // without the port of a phone app that is not in use.
        const bool isTolerable =
            problem.kind == BridgeProblem::Kind::Recipe ||
            (problem.kind == BridgeProblem::Kind::OscListenPort &&
             !arguments.names(key::kOutputListenPort)) ||
            (problem.kind == BridgeProblem::Kind::TrackerPort && !status.tracker.ports.empty());
        if (!isTolerable) {
            throw UserError(problem.cause, problem.fix);
        }
    }
    bridge_->play(std::move(playback));
    logInfo(fmt::format("Facewire {} is listening on UDP port {}{}.", version(),
                        fmt::join(status.tracker.ports, ", "),
                        options.talksToVrchat ? " and sending to " + status.vrchat.address : ""));
}

HeadlessBridge::~HeadlessBridge() {
    logInfo("Stopped: " + formatStatus(bridge_->status()));
}

bool HeadlessBridge::keepsRunning() {
    const BridgeStatus status = bridge_->status();
    showStatus(status);
    remember(status);
    const double left = seconds_ ? *seconds_ - status.now : status.playbackEnded ? 0 : kPollSeconds;
    const bool goesOn =
        left > 0 &&
        !stopped_.tryAcquire(1, static_cast<int>(std::ceil(1000 * std::min(left, kPollSeconds))));
    if (onTerminal_) {
        showOnStatusLine("");  // Makes room for whatever is logged next.
    }
    return goesOn;
}

Take HeadlessBridge::newRows() {
    Take rows;
    for (const TraceFrame& frame : bridge_->readTrace(traceCursor_)) {
        if (frame.input) {
            firstRowAt_ = firstRowAt_.value_or(frame.output.time);
            rows.push_back({frame.output.time - *firstRowAt_, *frame.input, frame.output.speaking});
        }
    }
    return rows;
}

void HeadlessBridge::remember(const BridgeStatus& status) {
    const std::string profile = configuration_.settings().profile;
    try {
        if (memory_.update(status, configuration_)) {
            bridge_->configure(loadSetup(configuration_, configuration_.settings().output.layout));
        }
    } catch (const UserError& error) {
        logWarning(error.what());  // A profile's missing layout must not end the show.
    }
    logWarnings(memory_.takeWarnings());
    if (configuration_.settings().profile != profile) {
        logInfo(fmt::format("Profile: {}.", configuration_.settings().profile));
    }
}

void HeadlessBridge::showStatus(const BridgeStatus& status) {
    log_.update(status);
    if (onTerminal_) {
        showOnStatusLine(formatStatus(status));
    } else if (status.now >= nextStatusAt_) {
        nextStatusAt_ = status.now + kStatusIntervalWhenPiped;
        std::fputs((formatStatus(status) + "\n").c_str(), stderr);
    }
}

}  // namespace facewire
