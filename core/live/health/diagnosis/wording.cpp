#include "core/live/health/diagnosis/wording.h"

#include <QCoreApplication>
#include <array>

#include <fmt/format.h>

namespace facewire {
namespace {

// In the order of RouteKind.
constexpr std::array kRouteTitles{QT_TRANSLATE_NOOP("Diagnosis", "Automatic"),
                                  QT_TRANSLATE_NOOP("Diagnosis", "Facewire's decoder"),
                                  QT_TRANSLATE_NOOP("Diagnosis", "VRChat's native face tracking"),
                                  QT_TRANSLATE_NOOP("Diagnosis", "VRCFaceTracking parameters"),
                                  QT_TRANSLATE_NOOP("Diagnosis", "Gaze and blink only")};

std::string inTongue(const char* english, Tongue tongue) {
    return tongue == Tongue::English
               ? english
               : QCoreApplication::translate("Diagnosis", english).toStdString();
}

}  // namespace

Words wordsOf(const Finding& finding, Tongue tongue) {
    const SymptomTexts& texts = textsOf(finding, tongue);
    const auto filled = [&](const char* english) {
        return fmt::format(fmt::runtime(inTongue(english, tongue)), finding.values[0],
                           finding.values[1], finding.values[2],
                           fmt::arg("program", finding.program),
                           fmt::arg("route", routeTitle(finding.route, tongue)));
    };
    Words words{filled(texts.heading), "", filled(texts.fix), filled(texts.checks)};
    if (const std::optional<BridgeProblem>& problem = finding.problem) {
        words.cause =
            tongue == Tongue::English ? problem->cause.english() : problem->cause.translated();
        // A problem's own fix is more exact. A translation of the row's names the window's
        // controls.
        if (words.fix == texts.fix && !problem->fix.empty()) {
            words.fix = problem->fix.english();
        }
    }
    return words;
}

std::vector<Check> checksOf(const std::vector<Finding>& findings) {
    std::vector<Check> checks;
    checks.reserve(findings.size());
    for (const Finding& finding : findings) {
        checks.push_back({finding.verdict, wordsOf(finding, Tongue::English)});
    }
    return checks;
}

std::string routeTitle(RouteKind kind, Tongue tongue) {
    return inTongue(kRouteTitles.at(static_cast<std::size_t>(kind)), tongue);
}

}  // namespace facewire
