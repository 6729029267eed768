#include "core/settings/catalogue.h"
#include "core/workflows/fit_stamp.h"
#include "ui/avatar/avatar_cards.h"
#include "ui/capture/capture_bar.h"
#include "ui/settings/settings_of.h"

namespace facewire::ui {
namespace {

constexpr double kFitSeconds = 60;

class FitArea : public Column {
public:
    explicit FitArea(Controller& controller)
        : controller_(controller), capture_(new CaptureBar(controller)) {
        layout()->setSpacing(6);
        add(label(Ui::tr("Fit the detail to your face"), "strong"));
        start_ = add(row(
            {label(
                 Ui::tr("One guided minute. Other players then see your expressions more exactly."),
                 "help"),
             button("start-fit", Ui::tr("Start"), [this] { record(); })}));
        capture_->addStarter(start_);
        add(capture_);
        FitJob& job = controller.fitJob();
        progress_ = add(new ProgressRow([&job] { job.cancel(); }));
        progress_->setCaption(Ui::tr("Fitting…"));
        add(result_);
        connect(&job, &FitJob::progressed, this, [this] { follow(); });
        follow();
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
        controller_.fitJob().clear();
        const QString talk = Ui::tr("Talk as you do on stream");
        capture_->start(
            {kFitSeconds,
             {talk, talk, Ui::tr("Smile and laugh, a little and a lot"),
              Ui::tr("Frown, pout, and look surprised"), Ui::tr("Look around, blink and wink"),
              Ui::tr("Talk again, with all your favourite faces")},
             [this](const Take& take) {
                 controller_.fitJob().start(take);
                 return Notice();
             },
             failureHeading()});
    }

    void follow() {
        const FitJob& job = controller_.fitJob();
        progress_->follow(job.work());
        start_->setDisabled(job.work().isBusy());
        if (job.result() == shown_) {
            return;
        }
        shown_ = job.result();
        result_->clear();
        if (const auto* found = std::get_if<FitOutcome>(shown_.get())) {
            offer(*found);
        } else if (const auto* error = std::get_if<UserError>(shown_.get())) {
            result_->add(new NoticeBox)->report(controller_.failure(failureHeading(), *error));
        }
    }

    void offer(const FitOutcome& found) {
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
                                  exportToUsualPlace(controller_);
                              },
                              "primary"),
                          nullptr}));
    }

    Controller& controller_;
    QWidget* start_ = nullptr;
    CaptureBar* capture_;
    ProgressRow* progress_ = nullptr;
    Column* result_ = new Column;
    std::shared_ptr<const FitJob::Result> shown_;
};

}  // namespace

QWidget* fitArea(Controller& controller) {
    return new FitArea(controller);
}

}  // namespace facewire::ui
