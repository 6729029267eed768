#include <QThread>
#include <algorithm>

#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/common/log.h"
#include "app/common/options.h"
#include "app/platform/firewall.h"
#include "core/base/user_error.h"
#include "core/vrchat/bridge_memory.h"
#include "net/bridge/bridge.h"
#include "net/doctor/doctor.h"
#include "net/udp/adapters.h"

namespace facewire {
namespace {

constexpr double kWatchSeconds = 4;
constexpr unsigned long kPollMilliseconds = 100;

// The bridge is paused, so that the avatar is left as it is.
BridgeStatus watch(const BridgeArguments& arguments, Configuration& configuration) {
    const double seconds = arguments.seconds().value_or(kWatchSeconds);
    BridgeOptions options = arguments.bridgeOptions();
    options.startsPaused = true;
    Bridge bridge(loadSetup(configuration, configuration.settings().output.layout), options);
    bridge.play(arguments.playback());
    logInfo(fmt::format("Watching the phone and VRChat for {} seconds.", seconds));
    BridgeMemory memory(configuration.folder());
    for (;; QThread::msleep(kPollMilliseconds)) {
        BridgeStatus status = bridge.status();
        if (memory.recall(status, configuration)) {
            bridge.configure(loadSetup(configuration, configuration.settings().output.layout));
        } else if (status.now >= seconds) {
            return status;
        }
    }
}

DoctorsFacts gatherFacts(const BridgeStatus& status, bool localOnly) {
    DoctorsFacts facts{"127.0.0.1", false, refusesOsc(status.vrchat.address)};
    if (!localOnly) {
        const std::vector<Adapter> adapters = findAdapters();
        facts.pcAddress = adapters.empty() ? "" : adapters.front().address;
        const FirewallState firewall = firewallState();
        facts.firewallBlocks =
            firewall == FirewallState::Blocked || firewall == FirewallState::NoRule;
    }
    return facts;
}

void examine(const BridgeArguments& arguments) {
    Configuration configuration = arguments.configuration();
    const BridgeStatus status = watch(arguments, configuration);
    const std::vector<Check> checks = diagnose(
        status, configuration.settings(), gatherFacts(status, arguments.bridgeOptions().localOnly));
    for (const Check& check : checks) {
        constexpr std::array kMarks{"ok", "note", "FAIL"};
        fmt::print("{:<5} {}\n", kMarks.at(static_cast<std::size_t>(check.verdict)),
                   check.cause.toStdString());
        if (!check.fix.isEmpty()) {
            fmt::print("      Fix: {}\n", check.fix.toStdString());
        }
    }
    std::fflush(stdout);
    const auto broken = std::find_if(checks.begin(), checks.end(), [](const Check& check) {
        return check.verdict == Check::Verdict::Broken;
    });
    if (broken != checks.end()) {
        throw UserError(broken->cause.toStdString(), broken->fix.toStdString());
    }
}

}  // namespace

Command doctorCommand() {
    const auto arguments = std::make_shared<BridgeArguments>();
    return {"doctor", "Checks each link from the phone to the avatar.", arguments->options(),
            [arguments] { examine(*arguments); }};
}

}  // namespace facewire
