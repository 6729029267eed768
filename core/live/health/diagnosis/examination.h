#pragma once

#include "core/live/health/diagnosis/diagnosis.h"

namespace facewire {

// How long a fault that often passes must last to be pressing, in seconds.
inline constexpr double kAMoment = 3;
inline constexpr double kAWhile = 10;

// One run of diagnose(). Each link has a file of its own.
struct Examination : Evidence {
    Diagnosis result{};

    void checkPhone();
    void checkFacewire();
    void checkVrchat();
    void checkAvatar();

    void add(Finding finding) { result.findings.push_back(std::move(finding)); }

    // One finding for each such problem, pressing unless it is a note. False if there is none.
    bool addProblems(Symptom symptom, Verdict atWorst = Verdict::Broken);
};

}  // namespace facewire
