#include "ui/kit/task_bar.h"

#include <QProgressBar>

namespace facewire::ui {

ProgressRow::ProgressRow(Action cancel) : Column(4), caption_(label()), bar_(new QProgressBar) {
    bar_->setTextVisible(false);
    add(row({caption_, button("cancel", Ui::tr("Cancel"), std::move(cancel), "quiet")}));
    add(bar_);
    hide();
}

void ProgressRow::follow(const BackgroundWork& work) {
    bar_->setValue(static_cast<int>(work.fraction() * 100));
    setVisible(work.isBusy());
}

TaskBar::TaskBar() : ProgressRow([this] { work_.cancel(); }), work_([this] { follow(work_); }) {}

void TaskBar::start(const QString& caption, BackgroundWork::Work work,
                    BackgroundWork::Failure onFailure) {
    if (!work_.isBusy()) {
        setCaption(caption);
        work_.start(std::move(work), std::move(onFailure));
    }
}

}  // namespace facewire::ui
