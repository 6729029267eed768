#pragma once

#include <functional>
#include <future>
#include <list>

#include "core/live/health/diagnosis/surroundings.h"
#include "net/threads/mailbox.h"

namespace facewire {

// What only the system can tell. Both are slow, and are called on other threads.
struct SystemProbes {
    std::function<std::vector<Adapter>()> adapters;
    std::function<bool()> firewallBlocks;
};

// Looks at the PC's surroundings in the background.
class SurroundingsChecker {
public:
    using Report = std::function<void(const Surroundings&)>;

    explicit SurroundingsChecker(SystemProbes probes) : probes_(std::move(probes)) {}

    // `report` is called later, on this thread. With an address, it also tries VRChat's port there.
    void look(const std::string& oscAddress, Report report);

    bool isLooking();

private:
    SystemProbes probes_;
    Mailbox inbox_;
    std::list<std::future<void>> looks_;  // Last, since destroying them waits for them.
};

}  // namespace facewire
