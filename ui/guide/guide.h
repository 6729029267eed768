#pragma once

#include "ui/guide/guide_steps.h"

class QProgressBar;
class QStackedWidget;

namespace facewire::ui {

// A sheet that leads a new user from nothing to a moving avatar, one step at a time.
class Guide : public Column {
public:
    // `leave` is called once it is finished or skipped, and has been noted as seen.
    Guide(Controller& controller, Action leave);

    std::size_t step() const { return step_; }
    void showStep(std::size_t index);

private:
    void finish();

    Controller& controller_;
    Action leave_;
    std::vector<GuideStep> steps_ = guideSteps();
    std::vector<QWidget*> built_;  // Each is null until its step is first shown.
    std::size_t step_ = 0;
    QLabel* count_ = label({}, "subtitle");
    QLabel* title_ = label({}, "title");
    QProgressBar* progress_;
    QStackedWidget* stack_;
    QPushButton* back_ = nullptr;
    QPushButton* next_ = nullptr;
};

}  // namespace facewire::ui
