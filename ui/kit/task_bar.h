#pragma once

#include <QTimer>
#include <atomic>
#include <future>

#include "core/base/progress.h"
#include "ui/kit/widgets.h"

class QProgressBar;

namespace facewire::ui {

// Runs long work on another thread, with a progress bar and a Cancel button. Hidden while idle.
class TaskBar : public Column {
public:
    // Runs on the other thread, so it must hold copies of what it needs. What it returns is then
    // called on the window's thread.
    using Work = std::function<Action(const Progress&)>;
    using Failure = std::function<void(const std::exception&)>;

    TaskBar();
    ~TaskBar() override;

    // Does nothing while earlier work runs. Cancelled work ends in silence.
    void start(const QString& caption, Work work, Failure onFailure);

    // It is disabled while work runs.
    void addStarter(QWidget* starter) { starters_.push_back(starter); }

private:
    void poll();
    void setBusy(bool busy);

    std::vector<QWidget*> starters_;
    QLabel* caption_;
    QProgressBar* bar_;
    QTimer timer_;
    Failure onFailure_;
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
    std::future<Action> result_;  // Last, since destroying it waits for the work.
};

}  // namespace facewire::ui
