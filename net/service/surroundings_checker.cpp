#include "net/service/surroundings_checker.h"

#include "net/osc/osc_probe.h"

namespace facewire {

void SurroundingsChecker::look(const std::string& oscAddress, Report report) {
    looks_.push_back(std::async(std::launch::async, [this, oscAddress, report = std::move(report)] {
        const Surroundings found{true, probes_.adapters(), probes_.firewallBlocks(),
                                 !oscAddress.empty() && refusesOsc(oscAddress)};
        inbox_.post([report, found] { report(found); });
    }));
}

bool SurroundingsChecker::isLooking() {
    looks_.remove_if([](const std::future<void>& look) {
        return look.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    return !looks_.empty();
}

}  // namespace facewire
