#pragma once

#include <map>
#include <set>
#include <variant>

#include "ui/kit/widgets.h"
#include "ui/model/avatar_shelf.h"
#include "ui/model/export_job.h"
#include "ui/model/fit_job.h"
#include "ui/model/platform.h"
#include "ui/model/preview.h"

namespace facewire::ui {

// What all pages share: the service, the system, and the notices that belong to no page.
class Controller : public QObject {
    Q_OBJECT

public:
    Controller(Service& service, Platform platform);

    Service& service() const { return service_; }
    const Platform& platform() const { return platform_; }
    Preview& preview() { return preview_; }
    AvatarShelf& shelf() { return shelf_; }
    ExportJob& exportJob() { return exportJob_; }
    FitJob& fitJob() { return fitJob_; }

    // The one in use, and the one that the Avatars page works on.
    const OwnAvatar& avatar() const { return shelf_.inUse(); }
    const OwnAvatar& selected() const { return shelf_.selected(); }
    bool isAnotherSelected() const { return selected().profile() != settings().profile; }

    const Configuration& configuration() const { return service_.configuration(); }
    const Settings& settings() const { return service_.settings(); }
    const BridgeStatus& status() const { return service_.status(); }
    const Chain& chain() const { return service_.diagnosis().chain; }
    const TraceHistory& history() const { return preview_.history(); }

    // Whom the page's changes are for. There is a choice once avatars can differ.
    bool offersReach() const;
    Reach reach() const { return reach_; }
    void setReach(Reach reach);

    // Whether a reset, within that reach, would change it.
    bool isChanged(const std::string& key) const;

    // The two sides of a shape are tuned together while they are alike, unless the user parts them.
    bool areSidesLinked(std::size_t shape) const;
    void linkSides(std::size_t shape, bool linked);

    // A change that is refused becomes a notice.
    void apply(SettingsChange change, bool isDrag = false);
    void set(const SettingValues& values) { apply({values}); }

    // The same, for the selected avatar alone.
    void editSelected(SettingsChange change, bool isDrag = false);

    // Returns the refusal instead, which is empty if all went well.
    Notice tryApply(SettingsChange change, bool isDrag = false);

    // Changes the list of avatars. Returns a refusal, which is empty if all went well.
    Notice editAvatars(const std::function<void(Configuration&)>& edit);

    template <typename Value>
    void set(Key<Value> key, const std::type_identity_t<Value>& value) {
        set(SettingValues{key.is(value)});
    }
    void restoreSettings();

    // One that is refused becomes a notice.
    void act(const ShowAction& action) { service_.act(formatAction(action)); }

    void playDemo(bool on) { service_.playDemo(on); }
    void setShown(bool shown);
    void setFaceWindowShown(bool shown);

    // These call the slot at once, and connect it for as long as its owner lives. Status and frames
    // pass it over while its owner is a hidden widget.
    void onSettings(QObject* owner, Action slot);
    void onStatus(QObject* owner, Action slot);
    void onFrames(QObject* owner, Action slot);
    void onSelected(QObject* owner, Action slot);
    void onShelf(QObject* owner, Action slot);

    // A notice is about a fault of the diagnosis, or about one of the window's own doings.
    using Subject = std::variant<Symptom, std::string>;
    const std::map<Subject, Notice>& notices() const { return notices_; }
    void dismiss(const Subject& subject);
    void warn(const Warnings& warnings);

    // Also logs it.
    Notice failure(const QString& heading, const std::exception& error) const;

    // Brief advice leaves out the list of further things to try.
    enum class Advice { Brief, Whole };
    Notice messageOf(const Finding& finding, Advice advice = Advice::Whole) const;

    // With addresses masked, if the user wants that.
    QString discreet(const QString& text) const;

Q_SIGNALS:
    // Also when another avatar is selected, since controls are then for that one.
    void reachChanged();

private:
    void showWarnings(const Warnings& warnings);
    void showRefusal(const ActionOutcome& outcome);
    void showFailedExport(const std::string& profile, const UserError& error);
    void followTroubles();
    void followShownWindows();

    Service& service_;
    Platform platform_;
    Reach reach_ = Reach::Usual;
    std::string worn_;
    std::string selectedProfile_;
    std::set<std::size_t> partedShapes_;
    bool showsMainWindow_ = false;
    bool showsFaceWindow_ = false;
    Preview preview_;
    AvatarShelf shelf_;
    ExportJob exportJob_{*this};
    FitJob fitJob_{*this};
    std::map<Subject, Notice> notices_;
    std::map<Symptom, Notice> troubles_;  // So that one that was dismissed stays so.
};

}  // namespace facewire::ui
