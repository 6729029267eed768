#pragma once

#include <QLocalSocket>
#include <memory>

#include "core/base/json.h"
#include "core/live/health/diagnosis/wording.h"
#include "core/live/in/takes/take.h"
#include "core/settings/setting.h"

namespace facewire {

// A command's line to the Facewire that runs with the same configuration folder. Each call waits
// for its answer. A refusal, or no answer, is a UserError.
class RunningFacewire {
public:
    // Null if there is none, or it does not answer.
    static std::unique_ptr<RunningFacewire> find(const Path& configFolder);

    // Those on which it hears the phone.
    const std::vector<int>& ports() const { return ports_; }

    // What its command line lays over the saved settings.
    SettingValues overrides();

    // It applies the change, and saves it.
    void apply(const SettingsChange& change);
    void restoreSettings();

    // Its input since the last call. The first call gives no rows.
    RecentInput readInput();

    std::vector<Check> examine();

    // Waits until the action is done, and gives the words for that.
    std::string act(const std::string& action);

private:
    Json ask(const char* name, Json details);

    QLocalSocket socket_;
    std::vector<int> ports_;
    std::uint64_t cursor_ = UINT64_MAX;
};

}  // namespace facewire
