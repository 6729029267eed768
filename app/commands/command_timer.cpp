#include "app/commands/command_timer.h"

#include <algorithm>
#include <cmath>

namespace facewire {

CommandTimer::CommandTimer(std::optional<double> seconds)
    : seconds_(seconds), stopRequests_([this] {
          stopped_ = true;
          QMetaObject::invokeMethod(&loop_, "quit", Qt::QueuedConnection);
      }) {
    wakeTimer_.setSingleShot(true);
    wakeTimer_.setTimerType(Qt::PreciseTimer);
    wakeTimer_.callOnTimeout(&loop_, &QEventLoop::quit);
}

bool CommandTimer::wait(std::chrono::milliseconds longest) {
    if (seconds_ && !end_) {
        end_.emplace(std::llround(*seconds_ * 1000), Qt::PreciseTimer);
    }
    if (!stopped_) {
        wakeTimer_.start(end_ ? std::min(longest, std::chrono::milliseconds(end_->remainingTime()))
                              : longest);
        loop_.exec();
    }
    return !stopped_ && !(end_ && end_->hasExpired());
}

}  // namespace facewire
