#pragma once

#include <QSemaphore>

#include "app/common/options.h"
#include "app/common/status_log.h"
#include "app/platform/precise_timing.h"
#include "app/platform/stop_requests.h"
#include "core/vrchat/bridge_memory.h"
#include "net/bridge/bridge.h"

namespace facewire {

// A bridge for a command, with the live status line. A link that cannot start is a UserError.
class HeadlessBridge {
public:
    enum class Purpose { Bridging, Recording };

    HeadlessBridge(const BridgeArguments& arguments, Configuration& configuration, Purpose purpose);
    ~HeadlessBridge();
    HeadlessBridge(const HeadlessBridge&) = delete;
    HeadlessBridge& operator=(const HeadlessBridge&) = delete;

    BridgeControl& control() { return *bridge_; }

    // Waits a moment. False once the user stopped it, its time is up, or its take has ended.
    bool keepsRunning();

    // The input since the last call, timed from the first frame.
    Take newRows();

private:
    void showStatus(const BridgeStatus& status);
    void remember(const BridgeStatus& status);

    Configuration& configuration_;
    BridgeMemory memory_;
    QSemaphore stopped_;
    StopRequests stopRequests_{[this] { stopped_.release(); }};
    PreciseTiming timing_;
    std::optional<double> seconds_;
    std::optional<Bridge> bridge_;
    StatusLog log_;
    bool onTerminal_;
    double nextStatusAt_ = 1;
    std::uint64_t traceCursor_ = 0;
    std::optional<double> firstRowAt_;
};

}  // namespace facewire
