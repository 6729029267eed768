#pragma once

#include <functional>
#include <memory>

namespace facewire {

// Calls `onStop`, on another thread, when the system wants the program to end: Ctrl+C, a closed
// console, SIGTERM, logging off or shutting down. Windows is then held back, for a few seconds at
// most, until this object is destroyed. So create it before the bridge, which can then send a
// neutral face first. A second Ctrl+C ends the program at once. Only one may exist at a time.
class StopRequests {
public:
    explicit StopRequests(std::function<void()> onStop);
    ~StopRequests();
    StopRequests(const StopRequests&) = delete;
    StopRequests& operator=(const StopRequests&) = delete;

private:
    class Listener;
    std::unique_ptr<Listener> listener_;
};

}  // namespace facewire
