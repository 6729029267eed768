#pragma once

#include "core/live/health/diagnosis/finding.h"

namespace facewire {

// The log and the commands are in English. The window is in the user's language.
enum class Tongue { English, Users };

// In English, with places for a finding's values.
struct SymptomTexts {
    Symptom symptom;
    const char* heading;
    const char* fix = "";
    const char* checks = "";
    Verdict verdict = Verdict::Broken;
};

const SymptomTexts& textsOf(const Finding& finding, Tongue tongue);

// How bad it is when a link raises the symptom as a BridgeProblem.
Verdict verdictOfProblem(Symptom symptom);

}  // namespace facewire
