#include "app/commands/pacer.h"

#include <algorithm>
#include <cmath>

namespace facewire {

Pacer::Pacer(std::optional<double> seconds)
    : seconds_(seconds), stopRequests_([this] {
          stopped_ = true;
          QMetaObject::invokeMethod(&loop_, "quit", Qt::QueuedConnection);
      }) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.callOnTimeout(&loop_, &QEventLoop::quit);
}

bool Pacer::wait(std::chrono::milliseconds longest) {
    if (seconds_ && !end_) {
        end_.emplace(std::llround(*seconds_ * 1000), Qt::PreciseTimer);
    }
    if (!stopped_) {
        timer_.start(end_ ? std::min(longest, std::chrono::milliseconds(end_->remainingTime()))
                          : longest);
        loop_.exec();
    }
    return !stopped_ && !(end_ && end_->hasExpired());
}

}  // namespace facewire
