#include <algorithm>

#include "core/live/health/diagnosis/examination.h"
#include "core/live/health/diagnosis/symptom_texts.h"

namespace facewire {
namespace {

bool isIdleForAfk(const BridgeStatus& status, const Settings& settings) {
    return status.vrchat.isAfk && settings.idle.whenAfk;
}

Finding findingOf(const BridgeProblem& problem, Verdict atWorst) {
    const Verdict verdict = std::min(verdictOfProblem(problem.symptom), atWorst);
    return {.symptom = problem.symptom,
            .verdict = verdict,
            .isPressing = verdict != Verdict::Note,
            .values = {problem.subject},
            .problem = problem};
}

}  // namespace

Diagnosis diagnose(const Evidence& evidence) {
    Examination examination{evidence};
    examination.checkPhone();
    examination.checkFacewire();
    examination.checkVrchat();
    examination.checkAvatar();
    return std::move(examination.result);
}

const std::string& avatarTitle(const VrchatStatus& vrchat) {
    return vrchat.avatarName.empty() ? vrchat.avatarId : vrchat.avatarName;
}

void Examination::checkFacewire() {
    result.chain.sendRate = history.sendRate;
    result.chain.face = status.paused                    ? Chain::Face::Paused
                        : status.testPattern             ? Chain::Face::TestPattern
                        : status.tracked                 ? Chain::Face::Tracking
                        : isIdleForAfk(status, settings) ? Chain::Face::Afk
                                                         : Chain::Face::Idle;
    const auto first = std::ssize(result.findings);
    if (status.paused) {
        add({Symptom::Paused, Verdict::Broken});
    }
    if (status.pretendsLost) {
        add({Symptom::PretendingLost, Verdict::Note, true});
    }
    for (const BridgeProblem& problem : status.problems) {
        if (linkOf(problem.symptom) == Link::Facewire) {
            add(findingOf(problem, Verdict::Broken));
        }
    }
    std::ranges::stable_sort(result.findings.begin() + first, result.findings.end(), {},
                             &Finding::symptom);
}

bool Examination::addProblems(Symptom symptom, Verdict atWorst) {
    const std::size_t before = result.findings.size();
    for (const BridgeProblem& problem : status.problems) {
        if (problem.symptom == symptom) {
            add(findingOf(problem, atWorst));
        }
    }
    return result.findings.size() > before;
}

}  // namespace facewire
