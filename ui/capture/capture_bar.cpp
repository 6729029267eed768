#include "ui/capture/capture_bar.h"

#include <QProgressBar>
#include <cmath>

#include "core/base/user_error.h"
#include "core/workflows/calibrate.h"
#include "ui/settings/action_text.h"

namespace facewire::ui {
namespace {

constexpr double kCountdownSeconds = 2;

CaptureBar::Plan neutralPlan(Controller& controller) {
    return {secondsToRecord(CalibrationStep::Neutral),
            {Ui::tr("Relax your face and look at your screen")},
            [&controller](const Take& take) {
                controller.apply(
                    calibrate(CalibrationStep::Neutral, take, controller.configuration()).change);
                return Notice{Tone::Good, Ui::tr("Your resting face is learnt"), {}};
            },
            Ui::tr("The capture did not work")};
}

CaptureBar::Plan rangePlan(Controller& controller) {
    return {
        secondsToRecord(CalibrationStep::Range),
        {Ui::tr("Open your mouth wide and raise your brows"), Ui::tr("Smile as wide as you can"),
         Ui::tr("Frown, and wrinkle your nose"), Ui::tr("Pucker your lips, then puff your cheeks"),
         Ui::tr("Shut your eyes for a moment")},
        [&controller](const Take& take) {
            const Calibrated result =
                calibrate(CalibrationStep::Range, take, controller.configuration());
            controller.apply(result.change);
            return Notice{Tone::Good, Ui::tr("Your range is learnt"),
                          translated(result.summary).join('\n')};
        },
        Ui::tr("The capture did not work")};
}

}  // namespace

CaptureBar::CaptureBar(Controller& controller)
    : Column(0),
      controller_(controller),
      running_(add(new Column(6))),
      prompt_(label({}, "heading")),
      bar_(new QProgressBar),
      outcome_(add(new NoticeBox)) {
    bar_->setTextVisible(false);
    bar_->setMaximum(1000);
    running_->add(row({prompt_, button(
                                    "cancel-capture", Ui::tr("Cancel"),
                                    [this] { setRunning(false); }, "quiet")}));
    running_->add(bar_);
    running_->hide();
    timer_.callOnTimeout(this, [this] { poll(); });
}

void CaptureBar::start(Plan plan) {
    controller_.service().poll();
    const Chain::Phone phone = controller_.chain().phone;
    if (phone != Chain::Phone::Streaming && phone != Chain::Phone::Playback) {
        report({Tone::Warning, Ui::tr("This needs your own face"),
                Ui::tr("Connect your tracker first, on Home.")});
        return;
    }
    plan_ = std::move(plan);
    capture_ = FaceCapture(plan_.seconds, kCountdownSeconds);
    cursor_ = Bridge::kFromNow;
    report({});
    setRunning(true);
    bringIntoView(this);
    poll();
}

void CaptureBar::poll() {
    try {
        capture_.add(controller_.service().bridge().readInput(cursor_));
        if (!capture_.isDone()) {
            return showProgress();
        }
        setRunning(false);
        report(plan_.finish(capture_.take()));
    } catch (const UserError& error) {
        setRunning(false);
        report(controller_.failure(plan_.failureHeading, error));
    }
}

void CaptureBar::showProgress() {
    const double time = capture_.elapsed();
    const double share = std::clamp(time / plan_.seconds, 0., 1.);
    bar_->setValue(qRound(share * bar_->maximum()));
    if (time < 0) {
        prompt_->setText(QString("%1  (%2)")
                             .arg(plan_.prompts.front())
                             .arg(std::min(std::ceil(-time), kCountdownSeconds)));
        return;
    }
    const qsizetype count = plan_.prompts.size();
    const auto turn = static_cast<qsizetype>(share * static_cast<double>(count));
    prompt_->setText(plan_.prompts.at(std::min(turn, count - 1)));
}

void CaptureBar::setRunning(bool running) {
    if (running) {
        timer_.start(50);
    } else {
        timer_.stop();
    }
    controller_.preview().setCapturing(this, running);
    running_->setVisible(running);
    for (QWidget* starter : starters_) {
        starter->setHidden(running);
    }
}

QWidget* calibrationPanel(Controller& controller) {
    auto* panel = new Column(8);
    auto* capture = new CaptureBar(controller);
    const auto starter = [=, &controller](CaptureBar::Plan (*plan)(Controller&)) {
        return [=, &controller] { capture->start(plan(controller)); };
    };
    QPushButton* clear = button(
        "clear-calibration", Ui::tr("Clear the calibration"),
        [=, &controller] {
            controller.apply(
                calibrate(CalibrationStep::Reset, {}, controller.configuration()).change);
            capture->report({});
        },
        "quiet");
    auto* steps = panel->add(new Column(8));
    capture->addStarter(steps);
    auto* grid = new QGridLayout(steps->add(new QWidget));
    grid->setContentsMargins({});
    grid->setSpacing(8);
    grid->setColumnStretch(1, 1);
    grid->addWidget(button("capture-neutral", actionTitle({ShowAction::Kind::Calibrate}),
                           starter(neutralPlan), "primary"),
                    0, 0);
    grid->addWidget(
        label(Ui::tr("Learns your resting face. Do it whenever the camera has moved."), "help"), 0,
        1);
    grid->addWidget(button("capture-range", Ui::tr("Learn my range"), starter(rangePlan)), 1, 0);
    grid->addWidget(
        label(Ui::tr("Takes 10 seconds, and helps if your expressions are too small."), "help"), 1,
        1);
    QWidget* clearLine = steps->add(row({clear, nullptr}));
    panel->add(capture);
    controller.onSettings(clear, [clearLine, &controller] {
        const CalibrationSettings& now = controller.settings().calibration;
        const CalibrationSettings none;
        clearLine->setVisible(now.rest != none.rest || now.peak != none.peak ||
                              now.programs != none.programs);
    });
    return panel;
}

}  // namespace facewire::ui
