#include <QFile>
#include <future>
#include <thread>

#include <fmt/format.h>

#include "app/commands/commands.h"
#include "app/commands/headless_service.h"
#include "app/common/log.h"
#include "core/base/text.h"
#include "net/service/running_facewire.h"
#include "net/service/self_check.h"

namespace facewire {
namespace {

constexpr std::string_view kLetters = "ynos";  // In the order of Answer.

void waitAMoment(HeadlessService& headless) {
    if (!headless.keepsRunning()) {
        throw UserError(Phrase::tr("The check was stopped before its end."),
                        Phrase::tr("Run it again."));
    }
}

// Empty at the end of the input. Reading cannot be interrupted, so a thread is left to it.
std::string nextLine(HeadlessService& headless) {
    std::packaged_task<std::string()> reading([] {
        QFile input;
        const bool isOpen = input.open(0, QIODevice::ReadOnly | QIODevice::Unbuffered);
        return isOpen ? input.readLine().toStdString() : "";
    });
    std::future<std::string> line = reading.get_future();
    std::thread(std::move(reading)).detach();
    while (line.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        waitAMoment(headless);
    }
    return line.get();
}

std::optional<Answer> ask(const CheckQuestion& question, HeadlessService& headless) {
    for (;;) {
        fmt::print(stderr, "{}\n  y = yes, n = nothing moves, {}s = something else, q = quit\n",
                   question.text.english(), question.hasSide ? "o = the other side, " : "");
        const std::string line = nextLine(headless);
        const std::string letter = lowerCase(trimmed(line).substr(0, 1));
        if (line.empty() || letter == "q") {
            return std::nullopt;
        }
        if (!letter.empty() && kLetters.find(letter) != std::string_view::npos) {
            return static_cast<Answer>(kLetters.find(letter));
        }
    }
}

void check(const BridgeArguments& arguments) {
    if (RunningFacewire::find(arguments.configuration().folder().root)) {
        throw UserError(
            Phrase::tr("Facewire is already running, and would overwrite the check's values."),
            Phrase::tr("Press \"Find out what is wrong\" on its Home page, or close it first."));
    }
    HeadlessService headless(arguments, Service::Role::Bridging);
    headless.hideStatus();
    SelfCheck check(headless.service(), [] {});
    logInfo("Stand at a mirror in VRChat. First, known values are sent and read back.");
    while (check.stage() != SelfCheck::Stage::Done) {
        if (check.stage() == SelfCheck::Stage::Asking) {
            check.answer(ask(check.question(), headless));
        } else {
            waitAMoment(headless);
        }
    }
    fmt::print("{}", check.report());
    std::fflush(stdout);
    for (const CheckResult& result : check.results()) {
        if (result.verdict >= Verdict::Doubtful) {
            throw UserError(result.heading, result.fix);
        }
    }
}

}  // namespace

Command selfCheckCommand() {
    const auto arguments = std::make_shared<BridgeArguments>();
    return {"self-check", "Tries the avatar in VRChat step by step, and prints a report.",
            arguments->options(), [arguments] { check(*arguments); }};
}

}  // namespace facewire
