#pragma once

#include "app/commands/headless_service.h"
#include "net/service/running_facewire.h"

namespace facewire {

// The phone's frames, for a command: from the running Facewire, or else from a service of its own.
class FrameFeed {
public:
    explicit FrameFeed(const BridgeArguments& arguments);

    // Waits a moment, and gives what has come, timed from the first frame. Nothing once the user
    // has stopped it, its time is up, or its source has ended.
    std::optional<Take> next();

private:
    Take fromRunning(CommandTimer& timer);
    Take fromOwn(HeadlessService& own);

    std::unique_ptr<RunningFacewire> running_;
    std::optional<CommandTimer> timer_;
    std::optional<HeadlessService> own_;
    std::uint64_t cursor_ = 0;
    bool hasEnded_ = false;
    std::optional<double> firstRowAt_;
};

}  // namespace facewire
