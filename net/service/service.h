#pragma once

#include <QObject>
#include <QTimer>
#include <atomic>

#include "core/live/health/diagnosis/diagnosis.h"
#include "core/settings/storage/wearing.h"
#include "core/settings/undo_history.h"
#include "core/workflows/bridge_memory.h"
#include "core/workflows/live_settings.h"
#include "net/bridge/bridge.h"
#include "net/service/action_runner.h"
#include "net/service/surroundings_checker.h"
#include "net/threads/mailbox.h"

namespace facewire {

// A running Facewire, under the window and the commands alike. It owns the settings and the bridge:
// a change, from a caller or in a file, reaches the bridge at once and is saved a moment later.
class Service : public QObject {
    Q_OBJECT

public:
    enum class Role {
        Bridging,
        Recording,  // Sends nothing.
        Examining,  // Listens to VRChat, but leaves the avatar and the files as they are.
    };
    using Findings = std::vector<Finding>;

    Service(Configuration configuration, const BridgeOptions& options, SystemProbes probes,
            Role role = Role::Bridging);
    ~Service() override;

    const Configuration& configuration() const { return live_.configuration(); }
    const Settings& settings() const { return configuration().settings(); }
    const Setup& setup() const { return live_.setup(); }
    Bridge& bridge() { return bridge_; }

    // The id of the avatar whose profile is in use. Empty if none is known.
    std::string wornAvatar() const { return followedAvatar(status_, configuration()); }

    // Which of the user's avatars that is, and which of its exports.
    Wearing wearing() const {
        return wearingOf(configuration(), status_.route.upload, settings().profile);
    }

    // What these refuse is a UserError, and changes nothing. Each is one step to undo, but the
    // changes of one drag are one together.
    void apply(const SettingsChange& change, bool isDrag = false);
    void editProfiles(const std::function<void(Configuration&)>& edit);
    void undo();
    void redo();
    const UndoHistory& undoHistory() const { return undoHistory_; }

    void restoreSettings();

    // Takes an action's text. The outcome goes to acted(), and to `done`.
    void act(const std::string& action, const ActionRunner::Done& done = {});

    void playDemo(bool on);

    // For what only the program can know, such as a hotkey that is taken.
    void setOutsideProblems(std::vector<BridgeProblem> problems) { outside_ = std::move(problems); }

    // Saves without the usual wait. A failure is a UserError, and the service keeps trying.
    void saveNow();

    // After files that the bridge uses have changed, as by an export.
    void reload();

    // As of the last poll().
    const BridgeStatus& status() const { return status_; }
    const Diagnosis& diagnosis() const { return diagnosis_; }
    const Surroundings& surroundings() const { return around_; }

    // It polls by itself, and more often while someone watches.
    void poll();
    void setWatched(bool watched);

    // Looks around anew, tries VRChat's port, and calls `report` later if `owner` still lives.
    void examine(QObject* owner, std::function<void(const Findings&)> report);

Q_SIGNALS:
    void settingsChanged();
    void statusChanged();
    void acted(const facewire::ActionOutcome& outcome);
    void warned(const facewire::Warnings& warnings);

private:
    BridgeOptions optionsFor(BridgeOptions options);
    void followEdits();
    void configureBridge();
    void handOver();
    void changed();
    void save(std::chrono::milliseconds longestWait);
    void lookAround();
    Diagnosis diagnoseWith(Surroundings around) const;

    Role role_;
    LiveSettings live_;
    UndoHistory undoHistory_;
    Mailbox mailbox_;  // For the actions from the bridge, so it comes before that.
    std::atomic<int> actionsWaiting_ = 0;
    Bridge bridge_;
    ActionRunner actions_{*this};
    std::vector<BridgeProblem> outside_;
    BridgeMemory memory_;
    BridgeStatus status_;
    History history_;
    Diagnosis diagnosis_;
    Surroundings around_;
    double lookedAroundAt_ = -HUGE_VAL;
    bool isWatched_ = false;
    QTimer pollTimer_;
    QTimer saveTimer_;
    SurroundingsChecker checker_;
};

}  // namespace facewire
