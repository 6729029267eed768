#pragma once

#include "core/live/health/status/bridge_status.h"
#include "core/live/pipeline/setup.h"
#include "core/workflows/recipe_watch.h"

namespace facewire {

// The configuration of a Facewire that is on air. No fault in a file stops it: there is always a
// Setup, and what is wrong is among its problems.
class LiveSettings {
public:
    explicit LiveSettings(Configuration configuration);

    Configuration& configuration() { return configuration_; }
    const Configuration& configuration() const { return configuration_; }
    const Setup& setup() const { return setup_; }
    bool everExported() const { return everExported_; }

    // After the configuration has changed.
    void load();

    // The same, and it reads layouts and motions anew.
    void reload();

    // Looks for edits to the recipe of the layout in use. True if the Setup has changed.
    bool followRecipe(const Layout& inUse);

    // What went wrong, if anything. The changes then wait for the next try.
    const std::optional<UserError>& trySave(std::chrono::milliseconds longestWait);

    void addProblems(BridgeStatus& status) const;

    // Those that are not among the problems.
    Warnings takeWarnings();

private:
    Configuration configuration_;
    SetupLoader loader_;
    RecipeWatch recipe_;
    Setup setup_;
    bool everExported_ = false;
    std::optional<UserError> layoutError_;
    std::optional<UserError> saveError_;
    Warnings warnings_;
};

}  // namespace facewire
