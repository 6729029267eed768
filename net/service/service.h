#pragma once

#include <QObject>
#include <QTimer>

#include "core/diagnosis/diagnosis.h"
#include "core/vrchat/bridge_memory.h"
#include "core/workflows/live_settings.h"
#include "net/bridge/bridge.h"
#include "net/service/lookout.h"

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
    const AvatarProfiles& avatarProfiles() const { return memory_.profiles(); }
    Bridge& bridge() { return bridge_; }

    // What these refuse is a UserError, and changes nothing.
    void apply(const SettingsChange& change);
    void createProfile(const std::string& name);
    void restoreSettings();

    // Saves without the usual wait. A failure is a UserError, and the service keeps trying.
    void saveNow();

    // After files that the bridge uses have changed.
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
    void warned(const facewire::Warnings& warnings);

private:
    void handOver();
    void changed();
    void save(Patience patience);
    void lookAround();
    Diagnosis diagnoseWith(Surroundings around) const;

    Role role_;
    LiveSettings live_;
    Bridge bridge_;
    BridgeMemory memory_;
    BridgeStatus status_;
    History history_;
    Diagnosis diagnosis_;
    Surroundings around_;
    double lookedAroundAt_ = -HUGE_VAL;
    bool isWatched_ = false;
    QTimer pollTimer_;
    QTimer saveTimer_;
    Lookout lookout_;
};

}  // namespace facewire
