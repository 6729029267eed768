#pragma once

#include <QTimer>
#include <atomic>
#include <future>

#include "core/base/progress.h"

namespace facewire::ui {

// Runs long work on another thread, one piece at a time.
class BackgroundWork {
public:
    // Runs on the other thread, so it must hold copies of what it needs. What it returns is then
    // called on the window's thread.
    using Work = std::function<std::function<void()>(const Progress&)>;
    using Failure = std::function<void(const std::exception&)>;

    // `onChange` is called when work starts, as it goes on, and when it has ended.
    explicit BackgroundWork(std::function<void()> onChange);
    ~BackgroundWork() { cancel(); }
    BackgroundWork(const BackgroundWork&) = delete;
    BackgroundWork& operator=(const BackgroundWork&) = delete;

    // Does nothing while earlier work runs. Cancelled work ends in silence, unless it was past its
    // last report of progress: what that returns is still called, since it may have written files.
    void start(Work work, Failure onFailure);
    void cancel() { cancelled_ = true; }

    bool isBusy() const { return result_.valid(); }
    bool isCancelled() const { return cancelled_; }
    double fraction() const { return fraction_; }

private:
    void poll();

    std::function<void()> onChange_;
    Failure onFailure_;
    QTimer timer_;
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
    std::future<std::function<void()>> result_;  // Last, since destroying it waits for the work.
};

}  // namespace facewire::ui
