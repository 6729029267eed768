#pragma once

#include "app/commands/headless_service.h"
#include "net/service/running_facewire.h"

namespace facewire {

// The phone's frames, for a command: from the running Facewire, or else from a service of its own.
class FrameFeed {
public:
    explicit FrameFeed(const BridgeArguments& arguments);

    // Waits a moment, and gives what has come. Nothing once the user has stopped it, its time is
    // up, or its source has ended.
    std::optional<RecentInput> next();

    // Null if the frames are the running Facewire's.
    Service* ownService() { return own_ ? &own_->service() : nullptr; }

private:
    std::unique_ptr<RunningFacewire> running_;
    std::unique_ptr<CommandTimer> timer_;   // With running_.
    std::unique_ptr<HeadlessService> own_;  // Without it.
    std::uint64_t cursor_ = 0;
    bool hasEnded_ = false;
};

}  // namespace facewire
