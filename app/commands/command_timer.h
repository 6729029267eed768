#pragma once

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QTimer>
#include <atomic>
#include <optional>

#include "app/platform/stop_requests.h"

namespace facewire {

// Lets a command wait while Qt's events run, until its time is up or the user stops it.
class CommandTimer {
public:
    // The seconds count from the first wait().
    explicit CommandTimer(std::optional<double> seconds);

    bool hasLimit() const { return seconds_.has_value(); }

    // For that long at most, or until wake(). False if the command should end.
    bool wait(std::chrono::milliseconds longest);
    void wake() { loop_.quit(); }

private:
    std::optional<double> seconds_;
    std::optional<QDeadlineTimer> end_;
    std::atomic<bool> stopped_ = false;
    QEventLoop loop_;
    QTimer wakeTimer_;
    StopRequests stopRequests_;
};

}  // namespace facewire
