#include "ui/guide/guide.h"

#include <QProgressBar>
#include <QStackedWidget>

namespace facewire::ui {

Guide::Guide(Controller& controller, Action leave)
    : controller_(controller),
      leave_(std::move(leave)),
      built_(steps_.size()),
      progress_(new QProgressBar),
      stack_(new QStackedWidget) {
    setProperty("role", "sheet");
    layout()->setContentsMargins(20, 16, 20, 14);
    progress_->setTextVisible(false);
    progress_->setMaximum(static_cast<int>(steps_.size()));
    count_->setWordWrap(false);
    count_->setMinimumWidth(0);
    QLabel* welcome = label(Ui::tr("Welcome to Facewire"), "subtitle");
    QPushButton* skip = button(
        "guide-skip", Ui::tr("Skip the guide"), [this] { finish(); }, "quiet");
    skip->setShortcut(Qt::Key_Escape);
    back_ = button("guide-back", Ui::tr("Back"), [this] { showStep(step_ - 1); });
    const auto goOn = [this] {
        if (step_ + 1 < steps_.size()) {
            showStep(step_ + 1);
        } else {
            finish();
        }
    };
    next_ = button("guide-next", {}, goOn, "primary");
    add(row({welcome, count_}));
    add(progress_);
    add(title_);
    add(stack_, 1);
    add(row({skip, nullptr, back_, next_}));
}

void Guide::showStep(std::size_t index) {
    step_ = index;
    if (built_.at(index) == nullptr) {
        auto* content = new Column(12);
        steps_[index].fill(*content, controller_);
        built_[index] = scrolling(content, {0, 0, 4, 0});
        stack_->addWidget(built_[index]);
    }
    stack_->setCurrentWidget(built_[index]);
    title_->setText(steps_[index].title);
    progress_->setValue(static_cast<int>(index) + 1);
    count_->setText(Ui::tr("Step %1 of %2").arg(index + 1).arg(steps_.size()));
    back_->setEnabled(index > 0);
    next_->setText(index + 1 == steps_.size() ? Ui::tr("Finish") : Ui::tr("Next"));
    controller_.service().poll();
}

void Guide::finish() {
    controller_.set(key::kWindowGuideDone, true);
    showStep(0);
    leave_();
}

}  // namespace facewire::ui
