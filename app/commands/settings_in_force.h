#pragma once

#include "app/common/options.h"
#include "net/service/running_facewire.h"

// How a command works beside the Facewire that runs with its configuration folder, or without one.
namespace facewire {

// The running Facewire, unless the command was given an input of its own: a take, the demo, or a
// port on which that Facewire does not listen.
std::unique_ptr<RunningFacewire> runningWithSameInput(const BridgeArguments& arguments);

// The settings in force, and the way to change them.
class SettingsInForce {
public:
    explicit SettingsInForce(const CommonArguments& arguments);

    const Configuration& configuration() const { return configuration_; }

    // These save. Failures are UserErrors.
    void apply(const SettingsChange& change);
    void restore();

private:
    Configuration read() const;

    const CommonArguments& arguments_;
    std::unique_ptr<RunningFacewire> running_;
    Configuration configuration_;
};

}  // namespace facewire
