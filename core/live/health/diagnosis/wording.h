#pragma once

#include <string>
#include <vector>

#include "core/live/health/diagnosis/symptom_texts.h"

namespace facewire {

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

std::string routeTitle(RouteKind kind, Tongue tongue);

}  // namespace facewire
