#pragma once

#include "app/common/options.h"
#include "net/service/running_facewire.h"

namespace facewire {

// The settings in force, and the way to change them: through the running Facewire, or else in the
// files.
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
