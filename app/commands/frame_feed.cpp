#include "app/commands/frame_feed.h"

#include "app/commands/settings_in_force.h"
#include "app/common/log.h"

namespace facewire {

FrameFeed::FrameFeed(const BridgeArguments& arguments) : running_(runningWithSameInput(arguments)) {
    if (running_) {
        logInfo("Facewire is running, so its frames are used.");
        timer_.emplace(arguments.seconds());
        running_->newRows();
    } else {
        own_.emplace(arguments, Service::Role::Recording).service().setWatched(true);
    }
}

std::optional<Take> FrameFeed::next() {
    if (hasEnded_) {
        return std::nullopt;
    }
    Take rows = timer_ ? fromRunning(*timer_) : own_ ? fromOwn(*own_) : Take();
    for (TakeRow& row : rows) {
        firstRowAt_ = firstRowAt_.value_or(row.time);
        row.time -= *firstRowAt_;
    }
    return rows;
}

Take FrameFeed::fromRunning(CommandTimer& timer) {
    hasEnded_ = !timer.wait(std::chrono::milliseconds(200));
    try {
        return running_->newRows();
    } catch (const UserError& error) {
        logWarning(error.cause());  // What was recorded until now is still good.
        hasEnded_ = true;
        return {};
    }
}

Take FrameFeed::fromOwn(HeadlessService& own) {
    hasEnded_ = !own.keepsRunning();
    Take rows;
    for (const TraceFrame& frame : own.service().bridge().readTrace(cursor_)) {
        if (const std::optional<FaceFrame>& input = frame.input) {
            rows.push_back({frame.output.time, *input, std::nullopt});
        }
    }
    return rows;
}

}  // namespace facewire
