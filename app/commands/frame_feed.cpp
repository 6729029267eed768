#include "app/commands/frame_feed.h"

#include "app/commands/find_running.h"
#include "app/common/log.h"

namespace facewire {

FrameFeed::FrameFeed(const BridgeArguments& arguments) : running_(runningWithSameInput(arguments)) {
    if (running_) {
        logInfo("Facewire is running, so its frames are used.");
        timer_ = std::make_unique<CommandTimer>(arguments.seconds());
        running_->readInput();
    } else {
        own_ = std::make_unique<HeadlessService>(arguments, Service::Role::Recording);
        own_->service().setWatched(true);
    }
}

std::optional<RecentInput> FrameFeed::next() {
    if (hasEnded_) {
        return std::nullopt;
    }
    if (own_) {
        hasEnded_ = !own_->keepsRunning();
        return own_->service().bridge().readInput(cursor_);
    }
    hasEnded_ = !timer_->wait(std::chrono::milliseconds(200));
    try {
        return running_->readInput();
    } catch (const UserError& error) {
        logWarning(error.cause());  // What was recorded until now is still good.
        return std::nullopt;
    }
}

}  // namespace facewire
