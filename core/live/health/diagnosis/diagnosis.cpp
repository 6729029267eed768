#include "core/live/health/diagnosis/examination.h"

namespace facewire {
namespace {

bool isIdleForAfk(const BridgeStatus& status, const Settings& settings) {
    return status.vrchat.isAfk && settings.idle.whenAfk;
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
    if (status.paused) {
        add({Symptom::Paused, Verdict::Broken});
    }
    using Kind = BridgeProblem::Kind;
    addProblems(Kind::Layout, Symptom::LayoutUnreadable, Verdict::Broken);
    addProblems(Kind::SettingsFile, Symptom::SettingsUnusable, Verdict::Doubtful);
    addProblems(Kind::Saving, Symptom::NotSaved, Verdict::Broken);
    if (status.pretendsLost) {
        add({Symptom::PretendingLost, Verdict::Note, true});
    }
    addProblems(Kind::ActionAddress, Symptom::ActionAddressUnusable, Verdict::Doubtful);
    addProblems(Kind::OtherProgramAddress, Symptom::OtherProgramUnreachable, Verdict::Broken);
    addProblems(Kind::ActionPort, Symptom::ActionPortTaken, Verdict::Note);
    addProblems(Kind::HotkeyTaken, Symptom::HotkeyTaken, Verdict::Doubtful);
    addProblems(Kind::NoHotkeys, Symptom::NoHotkeys, Verdict::Doubtful);
    addProblems(Kind::TriggerExpression, Symptom::TriggerWithoutExpression, Verdict::Doubtful);
}

bool Examination::addProblems(BridgeProblem::Kind kind, Symptom symptom, Verdict verdict) {
    const std::size_t before = result.findings.size();
    for (const BridgeProblem& problem : status.problems) {
        if (problem.kind == kind) {
            add({symptom,
                 verdict,
                 verdict != Verdict::Note,
                 {problem.subject},
                 RouteKind::Auto,
                 problem});
        }
    }
    return result.findings.size() > before;
}

}  // namespace facewire
