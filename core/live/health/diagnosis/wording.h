#pragma once

#include <string>
#include <vector>

#include "core/live/health/diagnosis/finding.h"

namespace facewire {

// The log and the commands are in English. The window is in the user's language.
enum class Tongue { English, Users };

struct Words {
    std::string heading;
    std::string cause;  // What the system or a file's reader said, if anything.
    std::string fix;
    std::string checks;  // More things to try, one a line.

    const std::string& summary() const { return cause.empty() ? heading : cause; }
};

Words wordsOf(const Finding& finding, Tongue tongue);

// A finding in English, as the doctor lists it.
struct Check {
    Verdict verdict = Verdict::Good;
    Words words;
};

std::vector<Check> checksOf(const std::vector<Finding>& findings);

// How bad it is when a link raises the symptom as a BridgeProblem.
Verdict verdictOfProblem(Symptom symptom);

std::string routeTitle(RouteKind kind, Tongue tongue);

}  // namespace facewire
