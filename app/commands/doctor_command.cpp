#include <algorithm>

#include <fmt/format.h>

#include "app/commands/command_timer.h"
#include "app/commands/commands.h"
#include "app/commands/find_running.h"
#include "app/common/log.h"
#include "core/base/text.h"
#include "core/live/health/diagnosis/report.h"
#include "net/service/service.h"

namespace facewire {
namespace {

constexpr double kWatchSeconds = 4;

std::vector<Check> examineAlone(const BridgeArguments& arguments) {
    const double seconds = arguments.seconds().value_or(kWatchSeconds);
    CommandTimer timer(seconds);
    Service service(arguments.configuration(), arguments.bridgeOptions(), arguments.systemProbes(),
                    Service::Role::Examining);
    QObject::connect(&service, &Service::warned, &service, logWarnings);
    service.bridge().play(arguments.playback());
    logInfo(fmt::format("Watching the tracker and VRChat for {} seconds.", seconds));
    while (timer.wait(std::chrono::seconds(1))) {
    }

    QEventLoop waiting;
    // The avatar's profile may choose another route, and a name may still be looked for.
    QObject::connect(&service, &Service::statusChanged, &waiting, &QEventLoop::quit);
    for (service.poll(); service.status().isLookingUp;) {
        waiting.exec();
    }
    service.disconnect(&waiting);

    std::vector<Check> checks;
    service.examine(&waiting, [&](const Service::Findings& findings) {
        checks = checksOf(findings);
        waiting.quit();
    });
    waiting.exec();
    return checks;
}

void printCheck(const Check& check) {
    fmt::print("{:<5} {}\n", markOf(check.verdict), check.words.summary());
    if (!check.words.fix.empty()) {
        std::string checks = check.words.checks;
        std::ranges::replace(checks, '\n', ' ');
        fmt::print("      Fix: {}\n", trimmed(check.words.fix + " " + checks));
    }
}

void examine(const BridgeArguments& arguments) {
    const std::unique_ptr<RunningFacewire> running = runningWithSameInput(arguments);
    if (running) {
        logInfo("Facewire is running, so its links are checked.");
    }
    const std::vector<Check> checks = running ? running->examine() : examineAlone(arguments);
    std::ranges::for_each(checks, printCheck);
    std::fflush(stdout);
    if (const auto broken = std::ranges::find(checks, Verdict::Broken, &Check::verdict);
        broken != checks.end()) {
        throw UserError(Phrase::verbatim(broken->words.summary()),
                        Phrase::verbatim(broken->words.fix));
    }
}

}  // namespace

Command doctorCommand() {
    const auto arguments = std::make_shared<BridgeArguments>();
    return {"doctor", "Checks each link from the phone to the avatar.", arguments->options(),
            [arguments] { examine(*arguments); }};
}

}  // namespace facewire
