#pragma once

#include <QPointer>
#include <QTimer>
#include <future>
#include <list>
#include <map>

#include "core/pipeline/viewer_model.h"
#include "core/status/trace_history.h"
#include "core/vrchat/bridge_memory.h"
#include "net/bridge/bridge_control.h"
#include "net/monitor/link_monitor.h"
#include "ui/kit/widgets.h"
#include "ui/model/platform.h"

namespace facewire::ui {

// What all pages share. It hands each change to the bridge at once, saves it a moment later, and
// reads the bridge's state for whatever is on screen.
class Controller {
public:
    Controller(Configuration& configuration, BridgeControl& bridge, Platform platform);
    ~Controller();

    const Configuration& configuration() const { return configuration_; }
    const Settings& settings() const { return configuration_.settings(); }
    const Platform& platform() const { return platform_; }
    BridgeControl& bridge() { return bridge_; }

    // A value that is refused becomes a notice.
    void set(const SettingValues& values);
    void set(const std::string& key, const SettingValue& value) { set({{key, value}}); }
    void reset(const std::vector<std::string>& keys);
    void createProfile(const std::string& name);
    void save();

    // After files that the bridge uses have changed.
    void reload();

    void playDemo(bool on);
    void setPaused(bool paused);
    void setPretendLost(bool lost);
    bool pretendsLost() const { return pretendLost_; }

    const BridgeStatus& status() const { return status_; }
    const BridgeMemory& memory() const { return memory_; }
    const Chain& chain() const { return chain_; }
    const Surroundings& surroundings() const { return surroundings_; }
    const TraceHistory& history() const { return history_; }
    const Face& viewerFace() const { return viewerFace_; }
    const Setup& setup() const { return setup_; }

    // Each listener is called at once, and from then on for as long as its owner lives. Those of
    // status and frames are passed over while their owner is a hidden widget.
    void onSettings(QObject* owner, Action listener);
    void onStatus(QObject* owner, Action listener);
    void onFrames(QObject* owner, Action listener);

    // While no window shows, frames are not read at all.
    void setShown(bool shown);
    void pollStatus();

    // Troubles that belong to no page, by subject.
    const std::map<std::string, Message>& notices() const { return notices_; }
    void dismiss(const std::string& subject);
    void warn(const Warnings& warnings);

    // Errors are worded in English, so another language gets `fix` in its own words as well.
    Message failure(const QString& heading, const QString& fix, const std::exception& error) const;

    // With addresses masked, if the user wants that.
    QString discreet(const QString& text) const;

private:
    struct Listener {
        QPointer<QObject> owner;
        Action call;
    };
    using Listeners = std::list<Listener>;

    static void notify(Listeners& listeners, bool hiddenToo);
    void apply();
    void followBridge();
    void previewLayoutSent();
    void pollFrames();
    void lookAround();

    Configuration& configuration_;
    BridgeControl& bridge_;
    Platform platform_;
    SetupLoader loader_;
    Setup setup_;
    std::optional<std::string> unreadLayout_;  // So that it is reported once.
    bool pretendLost_ = false;

    BridgeStatus status_;
    BridgeMemory memory_{configuration_.folder()};
    LinkMonitor monitor_;
    Chain chain_;
    Surroundings surroundings_;
    std::future<Surroundings> nextSurroundings_;
    std::optional<double> lookedAroundAt_;
    std::uint64_t cursor_ = 0;
    TraceHistory history_;
    std::optional<ViewerModel> viewer_;
    Face viewerFace_;

    std::map<std::string, Message> notices_;
    Listeners settingsListeners_;
    Listeners statusListeners_;
    Listeners frameListeners_;
    QTimer saveTimer_;
    QTimer statusTimer_;
    QTimer frameTimer_;
};

}  // namespace facewire::ui
