#pragma once

#include "app/commands/command_timer.h"
#include "app/common/options.h"
#include "app/common/status_log.h"
#include "app/platform/precise_timing.h"
#include "net/service/command_server.h"

namespace facewire {

// A service for a command, with its log and the live status line. A link that cannot start is a
// UserError.
class HeadlessService {
public:
    // Whether other commands with the same configuration folder work through this one.
    enum class Commands { Ignored, Answered };

    HeadlessService(const BridgeArguments& arguments, Service::Role role,
                    Commands commands = Commands::Ignored);
    ~HeadlessService();
    HeadlessService(const HeadlessService&) = delete;
    HeadlessService& operator=(const HeadlessService&) = delete;

    Service& service() { return service_; }

    // For a command that talks to the user.
    void hideStatus() { showsStatus_ = false; }

    // Waits a moment. False once the user stopped it, its time is up, or its take has ended.
    bool keepsRunning();

private:
    void requireLinks(const BridgeArguments& arguments);
    void clearStatusLine() const;
    void showStatus();

    CommandTimer timer_;  // First, so that Windows waits for the avatar to be left neutral.
    PreciseTiming timing_;
    Service service_;
    std::optional<CommandServer> commands_;
    std::optional<StatusLog> log_;
    bool onTerminal_;
    bool showsStatus_ = true;
    double nextStatusAt_ = 1;
};

}  // namespace facewire
