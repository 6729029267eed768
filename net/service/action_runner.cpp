#include "net/service/action_runner.h"

#include "core/base/text.h"
#include "core/live/motion/expressions/expression_names.h"
#include "core/live/motion/manner/open_eyes.h"
#include "net/service/service.h"

namespace facewire {
namespace {

using Kind = ShowAction::Kind;

// The hand has only just left the menu or the key.
constexpr double kSecondsToRelax = 1;
constexpr int kCaptureMilliseconds = 50;

}  // namespace

ActionRunner::ActionRunner(Service& service) : service_(service) {
    timer_.callOnTimeout([this] { continueCapture(); });
}

void ActionRunner::run(const std::string& asked, const Done& done) {
    ActionOutcome outcome{printable(asked), {}};
    try {
        const ShowAction action = parseAction(asked);
        if (action.kind == Kind::Recentre || action.kind == Kind::Calibrate) {
            return startCapture(
                action.kind == Kind::Recentre ? CalibrationStep::Centre : CalibrationStep::Neutral,
                formatAction(action), done);
        }
        outcome.words = runAtOnce(action);
    } catch (const UserError& error) {
        outcome.words = error.phrase();
        outcome.isRefused = true;
    }
    done(outcome);
}

Phrase ActionRunner::runAtOnce(const ShowAction& action) {
    Bridge& bridge = service_.bridge();
    switch (action.kind) {
        case Kind::Pause:
        case Kind::Resume:
        case Kind::TogglePause: {
            const bool pauses = action.kind == Kind::TogglePause ? !bridge.status().paused
                                                                 : action.kind == Kind::Pause;
            bridge.setPaused(pauses);
            return pauses ? Phrase::tr("Paused.") : Phrase::tr("Resumed.");
        }
        case Kind::PretendLost: {
            const bool pretends =
                action.subject.empty() ? !bridge.status().pretendsLost : action.subject == "on";
            bridge.setPretendLost(pretends);
            return pretends ? Phrase::tr("The idle face stands in for yours.")
                            : Phrase::tr("Your own face is back.");
        }
        case Kind::EyesOpen:
            return keepEyesOpen(action.subject.empty() ? !bridge.status().keepsEyesOpen
                                                       : action.subject == "on");
        case Kind::Scene:
            service_.apply({{key::kIdleScene.is(action.subject)}});
            saveChange();
            return Phrase::tr("The scene is {0}.").with(inQuotes(service_.settings().idle.scene));
        case Kind::Undo:
        case Kind::Redo:
            return takeBack(action.kind == Kind::Undo);
        case Kind::Set:
            return setParameter(action.subject);
        default:
            return showExpression(action);
    }
}

Phrase ActionRunner::keepEyesOpen(bool isWanted) {
    service_.bridge().keepEyesOpen(isWanted);
    return isWanted ? Phrase::tr("Your eyes stay open for {0} s.").with(OpenEyes::kSeconds)
                    : Phrase::tr("You blink again.");
}

Phrase ActionRunner::setParameter(const std::string& text) {
    const ParameterChange change = parseParameterChange(text).value_or(ParameterChange());
    if (!service_.bridge().setParameter(change)) {
        throw UserError(Phrase::tr("The avatar that you wear has no parameter {0}.")
                            .with(inQuotes(change.name)),
                        Phrase::tr("Pick one from the list on the Show page."));
    }
    return (change.hasValue ? Phrase::tr("Set {0}.") : Phrase::tr("Switched {0}."))
        .with(inQuotes(text));
}

Phrase ActionRunner::showExpression(const ShowAction& action) {
    Bridge& bridge = service_.bridge();
    if (action.subject.empty()) {
        bridge.releaseExpression("");
        return Phrase::tr("No expression is held.");
    }
    const BridgeStatus status = bridge.status();
    const std::string name =
        expressionNamesFor(service_.setup(), status.route).whole(action.subject);
    if (action.kind == Kind::Release ||
        (action.kind == Kind::Toggle && std::ranges::count(status.held, name) > 0)) {
        bridge.releaseExpression(name);
        return Phrase::tr("Released {0}.").with(inQuotes(name));
    }
    const bool plays = action.kind == Kind::Play;
    if (!(plays ? bridge.playMotion(name) : bridge.holdExpression(name))) {
        throw UserError(Phrase::tr("No variant of {0} is for this moment.").with(inQuotes(name)),
                        Phrase::tr("Add one whose name has no options."));
    }
    return (plays ? Phrase::tr("Playing {0}.") : Phrase::tr("Holding {0}.")).with(inQuotes(name));
}

Phrase ActionRunner::takeBack(bool isUndo) {
    const UndoHistory& history = service_.undoHistory();
    if ((isUndo ? history.nextUndo() : history.nextRedo()).empty()) {
        throw UserError(isUndo ? Phrase::tr("There is nothing to undo.")
                               : Phrase::tr("There is nothing to redo."),
                        Phrase::tr("Facewire remembers the changes since it was started."));
    }
    if (isUndo) {
        service_.undo();
        saveChange();
        return Phrase::tr("The last change is taken back.");
    }
    service_.redo();
    saveChange();
    return Phrase::tr("The change is made again.");
}

// Before the outcome is told, so that it is true, and the next command finds it in the files.
void ActionRunner::saveChange() {
    try {
        service_.saveNow();
    } catch (const UserError& error) {
        throw UserError(Phrase::inTurn(Phrase::tr("The change is in use, but it is not saved yet."),
                                       error.causePhrase()),
                        error.fixPhrase());
    }
}

void ActionRunner::startCapture(CalibrationStep step, const std::string& asked, const Done& done) {
    // A second press joins the first. Calibrating recentres too, so it takes over.
    if (!learning_ || learning_->step < step) {
        const double countdown = step == CalibrationStep::Neutral ? kSecondsToRelax : 0;
        Learning next{step, FaceCapture(secondsToRecord(step), countdown), Bridge::kFromNow};
        next.capture.add(service_.bridge().readInput(next.cursor));
        learning_ = std::move(next);
        timer_.start(kCaptureMilliseconds);
    }
    waiting_.emplace_back(asked, done);
}

void ActionRunner::continueCapture() {
    if (!learning_) {
        return;
    }
    const CalibrationStep step = learning_->step;
    FaceCapture& capture = learning_->capture;
    try {
        capture.add(service_.bridge().readInput(learning_->cursor));
        if (!capture.isDone()) {
            return;
        }
        service_.apply(calibrate(step, capture.take(), service_.configuration()).change);
        saveChange();
    } catch (const UserError& error) {
        return endCapture(error.phrase(), true);
    }
    endCapture(step == CalibrationStep::Centre ? Phrase::tr("Head and gaze are recentred.")
                                               : Phrase::tr("Your resting face is saved."),
               false);
}

void ActionRunner::endCapture(const Phrase& words, bool isRefused) {
    timer_.stop();
    learning_.reset();
    for (const auto& [asked, done] : std::exchange(waiting_, {})) {
        done({asked, words, isRefused});
    }
}

}  // namespace facewire
