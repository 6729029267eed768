#include "ui/kit/task_bar.h"

#include <QProgressBar>

namespace facewire::ui {

TaskBar::TaskBar() : Column(4), caption_(label()), bar_(new QProgressBar) {
    bar_->setTextVisible(false);
    add(row({caption_, button(
                           "cancel", Ui::tr("Cancel"), [this] { cancelled_ = true; }, "quiet")}));
    add(bar_);
    hide();
    timer_.callOnTimeout(this, [this] { poll(); });
}

TaskBar::~TaskBar() {
    cancelled_ = true;
}

void TaskBar::start(const QString& caption, Work work, Failure onFailure) {
    if (result_.valid()) {
        return;
    }
    onFailure_ = std::move(onFailure);
    fraction_ = 0;
    cancelled_ = false;
    caption_->setText(caption);
    bar_->setValue(0);
    setBusy(true);
    result_ = std::async(std::launch::async, std::move(work), Progress([this](double fraction) {
                             fraction_ = fraction;
                             if (cancelled_) {
                                 throw Cancelled();
                             }
                         }));
    timer_.start(50);
}

void TaskBar::poll() {
    bar_->setValue(static_cast<int>(fraction_ * 100));
    if (result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return;
    }
    timer_.stop();
    setBusy(false);
    try {
        result_.get()();
    } catch (const Cancelled&) {
        return;
    } catch (const std::exception& error) {
        onFailure_(error);
    }
}

void TaskBar::setBusy(bool busy) {
    setVisible(busy);
    for (QWidget* starter : starters_) {
        starter->setDisabled(busy);
    }
}

}  // namespace facewire::ui
