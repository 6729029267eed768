#include "app/commands/headless_service.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/common/log.h"
#include "app/platform/console.h"
#include "core/base/user_error.h"
#include "core/base/version.h"

namespace facewire {
namespace {

using namespace std::chrono_literals;

constexpr double kStatusIntervalWhenPiped = 10;
constexpr int kLineWidth = 79;

// Spaces and a carriage return work on every console, unlike escape codes.
void showOnStatusLine(std::string_view text) {
    std::fputs(fmt::format("{:<{}}\r", text.substr(0, kLineWidth), kLineWidth).c_str(), stderr);
}

// It sends nothing until its links are known to be sound.
BridgeOptions paused(BridgeOptions options) {
    options.startsPaused = true;
    return options;
}

// The show goes on without whatever the command line did not ask for by name.
bool stopsTheStart(const BridgeProblem& problem, const BridgeArguments& arguments,
                   const Service& service) {
    switch (problem.symptom) {
        case Symptom::OtherProgramUnreachable:
            return service.configuration().isOverridden(key::kVmcOut) ||
                   service.configuration().isOverridden(key::kTrackerForward);
        case Symptom::PhonePortReserved:
        case Symptom::PhonePortTaken:  // Only one phone app is in use.
            return service.status().tracker.ports.empty();
        case Symptom::ReplyPortTaken:  // Another OSC app often holds it.
            return arguments.names(key::kOutputListenPort);
        case Symptom::LayoutUnreadable:
            return service.configuration().isOverridden(key::kOutputLayout);
        case Symptom::PhoneAddressUnusable:
        case Symptom::OscAddressUnusable:
            return true;
        default:
            return false;
    }
}

}  // namespace

HeadlessService::HeadlessService(const BridgeArguments& arguments, Service::Role role,
                                 Commands commands)
    : timer_(arguments.seconds()),
      service_(arguments.configuration(), paused(arguments.bridgeOptions()),
               arguments.systemProbes(), role),
      onTerminal_(errorsGoToTerminal()) {
    startLogFile(service_.configuration().folder().logs());
    // These come first, to make room for whatever is logged next.
    QObject::connect(&service_, &Service::warned, &service_, [this] { clearStatusLine(); });
    QObject::connect(&service_, &Service::statusChanged, &service_, [this] { clearStatusLine(); });
    QObject::connect(&service_, &Service::warned, &service_, logWarnings);
    RowSource playback = arguments.playback();
    requireLinks(arguments);
    service_.bridge().play(std::move(playback));
    service_.bridge().setPaused(false);
    // Before it is said to listen, or a script's next command could find no Facewire.
    if (commands == Commands::Answered) {
        commands_.emplace(service_);
    }
    const BridgeStatus& status = service_.status();
    logInfo(fmt::format(
        "Facewire {} is listening on UDP port {}{}.", version(),
        fmt::join(status.tracker.ports, ", "),
        status.vrchat.address.empty() ? "" : " and sending to " + status.vrchat.address));
    log_.emplace(service_);
    service_.poll();
    QObject::connect(&service_, &Service::statusChanged, &service_, [this] { timer_.wake(); });
}

HeadlessService::~HeadlessService() {
    logInfo("Stopped: " + formatStatus(service_.bridge().status(), service_.settings()));
}

bool HeadlessService::keepsRunning() {
    if (showsStatus_) {
        showStatus();
    }
    const bool goesOn = timer_.wait(1s);
    clearStatusLine();
    return goesOn && (timer_.hasLimit() || !service_.status().playbackEnded);
}

void HeadlessService::requireLinks(const BridgeArguments& arguments) {
    for (service_.poll(); service_.status().isLookingUp && timer_.wait(20ms);) {
        service_.poll();
    }
    for (const BridgeProblem& problem : service_.status().problems) {
        if (stopsTheStart(problem, arguments, service_)) {
            throw UserError(problem.cause, problem.fix);
        }
    }
}

void HeadlessService::clearStatusLine() const {
    if (onTerminal_ && showsStatus_) {
        showOnStatusLine("");
    }
}

void HeadlessService::showStatus() {
    const BridgeStatus& status = service_.status();
    if (onTerminal_) {
        showOnStatusLine(formatStatus(status, service_.settings()));
    } else if (status.now >= nextStatusAt_) {
        nextStatusAt_ = status.now + kStatusIntervalWhenPiped;
        std::fputs((formatStatus(status, service_.settings()) + "\n").c_str(), stderr);
    }
}

}  // namespace facewire
