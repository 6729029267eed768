#include "core/settings/catalogue.h"
#include "core/workflows/fit.h"
#include "core/workflows/fit_stamp.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/capture/capture_bar.h"
#include "ui/settings/settings_of.h"

namespace facewire::ui {
namespace {

constexpr double kFitSeconds = 60;

class FitArea : public Column {
public:
    FitArea(Controller& controller, Action exportNow)
        : controller_(controller),
          exportNow_(std::move(exportNow)),
          capture_(new CaptureBar(controller)) {
        layout()->setSpacing(6);
        add(label(Ui::tr("Fit the detail to your face"), "strong"));
        QWidget* start = add(row(
            {label(
                 Ui::tr("One guided minute. Other players then see your expressions more exactly."),
                 "help"),
             button("start-fit", Ui::tr("Start"), [this] { record(); })}));
        capture_->addStarter(start);
        add(capture_);
        add(task_)->addStarter(start);
        add(result_);
        auto* stale = add(new NoticeBox);
        controller.onSettings(stale, [this, stale] {
            stale->setNotice(
                needsNewFit(controller_.configuration())
                    ? Notice{Tone::Warning,
                             Ui::tr("The detail was fitted to an earlier calibration"),
                             Ui::tr("It still works. For the most detail, fit, export and upload "
                                    "again.")}
                    : Notice());
        });
    }

private:
    static QString failureHeading() { return Ui::tr("Nothing was fitted"); }

    void record() {
        result_->clear();
        const QString talk = Ui::tr("Talk as you do on stream");
        capture_->start(
            {kFitSeconds,
             {talk, talk, Ui::tr("Smile and laugh, a little and a lot"),
              Ui::tr("Frown, pout, and look surprised"), Ui::tr("Look around, blink and wink"),
              Ui::tr("Talk again, with all your favourite faces")},
             [this](const Take& take) {
                 fit(take);
                 return Notice();
             },
             failureHeading()});
    }

    void fit(const Take& take) {
        const auto work = [this, take, settings = controller_.settings(),
                           folder =
                               controller_.configuration().folder()](const Progress& progress) {
            return [this, fitted = fitLayout({playTake(take, false)}, settings, folder, progress)] {
                offer(fitted);
            };
        };
        task_->start(Ui::tr("Fitting…"), work, [this](const std::exception& error) {
            capture_->report(controller_.failure(failureHeading(), error));
        });
    }

    void offer(const FitOutcome& found) {
        controller_.apply(found.stamp);
        const PersonalFit& fitted = found.fit;
        const Notice better{
            Tone::Good,
            Ui::tr("Other players will see your face %1 times as exactly")
                .arg(fitted.stockError / fitted.personalError, 0, 'f', 1),
            Ui::tr("That is measured on a part of the minute that the fit did not see.")};
        const Notice noBetter{
            Tone::Warning, Ui::tr("The usual detail already suits you as well"), {}};
        auto* outcome = result_->add(new NoticeBox);
        outcome->report(found.isBetter() ? better : noBetter);
        outcome->setObjectName("fitted");
        outcome->add(row({button(
                              "export-fitted", Ui::tr("Export with this fit"),
                              [this, id = fitted.layout.id] {
                                  SettingsOf::selectedAvatar(controller_)
                                      .set(findSetting(key::kAvatarLayout), id);
                                  exportNow_();
                              },
                              "primary"),
                          nullptr}));
    }

    Controller& controller_;
    Action exportNow_;
    CaptureBar* capture_;
    TaskBar* task_ = new TaskBar;
    Column* result_ = new Column;
};

}  // namespace

QWidget* fitArea(Controller& controller, Action exportNow) {
    return new FitArea(controller, std::move(exportNow));
}

}  // namespace facewire::ui
