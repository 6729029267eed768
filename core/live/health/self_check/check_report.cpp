#include "core/live/health/self_check/check_report.h"

#include <QString>
#include <QSysInfo>
#include <algorithm>

#include <fmt/format.h>

#include "core/base/version.h"
#include "core/live/health/diagnosis/report.h"
#include "core/live/health/diagnosis/wording.h"

namespace facewire {
namespace {

// Only what is known to be harmless stays: plain numbers, and the names of trackers.
Finding masked(Finding finding) {
    finding.problem.reset();
    for (std::string& value : finding.values) {
        const bool isNumbers = value.find_first_not_of("0123456789, ") == std::string::npos &&
                               finding.symptom != Symptom::Wearing;
        if (!isNumbers && std::ranges::count(protocols(), value, &Protocol::appName) == 0) {
            value = kMask;
        }
    }
    return finding;
}

}  // namespace

std::string selfCheckReport(const BridgeStatus& status, const std::vector<Finding>& findings,
                            const std::vector<CheckResult>& results,
                            const std::vector<CheckQuestion>& questions) {
    constexpr std::array kWays{"not found", "found by mDNS", "found by its log"};
    std::string text = fmt::format(
        "Self-check of Facewire {} on {}\nRoute: {}, layout {}; VRChat {}; tracker: {}\n\n",
        version(), QSysInfo::prettyProductName().toStdString(),
        routeTitle(status.route.kind, Tongue::English), status.layoutId,
        kWays.at(static_cast<std::size_t>(status.vrchat.search.foundBy)),
        status.tracker.appName.empty() ? "none" : status.tracker.appName);
    for (const CheckResult& result : results) {
        text += fmt::format("{:<5} {}\n", markOf(result.verdict), result.heading.english());
        if (!result.detail.empty()) {
            text += fmt::format("{:<5} {}\n", "", result.detail);
        }
    }
    text += '\n';
    for (const CheckQuestion& question : questions) {
        text += fmt::format("{} - {}\n", question.text.english(),
                            question.answer ? wordsOf(*question.answer).english() : "No answer");
    }
    text += "\nThe doctor:\n";
    for (const Finding& finding : findings) {
        text += fmt::format("{:<5} {}\n", markOf(finding.verdict),
                            wordsOf(masked(finding), Tongue::English).heading);
    }
    return text;
}

}  // namespace facewire
