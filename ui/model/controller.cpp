#include "ui/model/controller.h"

#include "core/base/user_error.h"
#include "core/storage/layout_store.h"
#include "net/monitor/diagnostics.h"
#include "ui/model/language.h"

namespace facewire::ui {
namespace {

using namespace std::chrono_literals;

constexpr auto kFrameInterval = 33ms;
constexpr auto kStatusInterval = 250ms;
constexpr auto kHiddenStatusInterval = 500ms;  // A new avatar gets its profile within a second.
constexpr auto kSaveDelay = 400ms;
constexpr auto kSaveRetry = 5s;
constexpr double kLookAroundSeconds = 5;
constexpr std::size_t kWarningsShown = 3;

auto blinkAim(const Settings& settings) {
    return std::tuple(settings.blink.mode, settings.blink.idleBpm, settings.blink.speakingBpm);
}

}  // namespace

Controller::Controller(Configuration& configuration, BridgeControl& bridge, Platform platform)
    : configuration_(configuration), bridge_(bridge), platform_(std::move(platform)) {
    surroundings_.adapters = platform_.adapters();
    saveTimer_.setSingleShot(true);
    saveTimer_.callOnTimeout([this] { save(); });
    statusTimer_.callOnTimeout([this] { pollStatus(); });
    frameTimer_.setTimerType(Qt::PreciseTimer);
    frameTimer_.callOnTimeout([this] { pollFrames(); });
    reload();
    setShown(false);
}

Controller::~Controller() {
    save();
}

void Controller::set(const SettingValues& values) {
    try {
        configuration_.set(values);
        notices_.erase("setting");
    } catch (const UserError& error) {
        notices_["setting"] = failure(Ui::tr("That value cannot be used"),
                                      Ui::tr("The earlier value was kept."), error);
    }
    apply();
    saveTimer_.start(kSaveDelay);
}

void Controller::reset(const std::vector<std::string>& keys) {
    for (const std::string& key : keys) {
        configuration_.reset(key);
    }
    apply();
    saveTimer_.start(kSaveDelay);
}

void Controller::createProfile(const std::string& name) {
    configuration_.createProfile(name);
    set(key::kProfile, name);
}

void Controller::save() {
    try {
        configuration_.save();
        notices_.erase("save");
    } catch (const UserError& error) {
        if (!notices_.contains("save")) {
            notices_["save"] = failure(
                Ui::tr("Your settings could not be saved"),
                Ui::tr("Check that the disk has room and that the folder may be written to. Your "
                       "changes are in use, and Facewire keeps trying."),
                error);
        }
        saveTimer_.start(kSaveRetry);
    }
    warn(configuration_.takeWarnings());
}

void Controller::reload() {
    loader_.forget();
    surroundings_.everExported = !LayoutStore(configuration_.folder()).keptIds().empty();
    apply();
}

void Controller::apply() {
    useLanguage(settings().window.language);
    if (blinkAim(settings()) != blinkAim(setup_.settings)) {
        history_.restartMeasuring();
    }
    Warnings warnings = configuration_.takeWarnings();
    try {
        setup_ = loader_.load(configuration_, settings().output.layout, warnings);
        notices_.erase("layout");
        unreadLayout_.reset();
    } catch (const UserError& error) {
        setup_ = loader_.load(configuration_, "fine", warnings);
        if (std::exchange(unreadLayout_, settings().output.layout) != settings().output.layout) {
            notices_["layout"] = failure(
                Ui::tr("The layout could not be read, so the standard one is sent"),
                Ui::tr("Choose another layout on the Status page, or export the avatar again."),
                error);
        }
    }
    bridge_.configure(setup_);
    status_.route = bridge_.status().route;
    previewLayoutSent();
    warn(warnings);
    notify(settingsListeners_, true);
}

void Controller::playDemo(bool on) {
    bridge_.play(on ? demoFace(1) : nullptr);
    pollStatus();
}

void Controller::setPaused(bool paused) {
    bridge_.setPaused(paused);
    pollStatus();
}

void Controller::setPretendLost(bool lost) {
    pretendLost_ = lost;
    bridge_.setPretendLost(lost);
    history_.restartMeasuring();
    pollStatus();
}

void Controller::onSettings(QObject* owner, Action listener) {
    settingsListeners_.insert(settingsListeners_.end(), {owner, std::move(listener)})->call();
}

void Controller::onStatus(QObject* owner, Action listener) {
    statusListeners_.insert(statusListeners_.end(), {owner, std::move(listener)})->call();
}

void Controller::onFrames(QObject* owner, Action listener) {
    frameListeners_.insert(frameListeners_.end(), {owner, std::move(listener)})->call();
}

void Controller::notify(Listeners& listeners, bool hiddenToo) {
    listeners.remove_if([](const Listener& listener) { return listener.owner.isNull(); });
    for (const Listener& listener : listeners) {
        const auto* widget = qobject_cast<QWidget*>(listener.owner);
        if (listener.owner && (hiddenToo || widget == nullptr || widget->isVisible())) {
            listener.call();
        }
    }
}

void Controller::setShown(bool shown) {
    if (shown) {
        frameTimer_.start(kFrameInterval);
    } else {
        frameTimer_.stop();
    }
    statusTimer_.start(shown ? kStatusInterval : kHiddenStatusInterval);
    pollStatus();
}

void Controller::pollStatus() {
    followBridge();
    lookAround();
    chain_ = monitor_.assess(status_, settings(), surroundings_);
    notify(statusListeners_, false);
}

void Controller::followBridge() {
    const RouteChoice before = std::exchange(status_, bridge_.status()).route;
    if (memory_.update(status_, configuration_)) {
        apply();
    } else if (status_.route.layout != before.layout) {
        previewLayoutSent();
    }
    warn(memory_.takeWarnings());
}

// The avatar may name another layout than the settings do.
void Controller::previewLayoutSent() {
    viewer_.emplace(*status_.route.layout, settings().avatar, settings().window.previewSyncRate);
}

void Controller::pollFrames() {
    for (const TraceFrame& frame : bridge_.readTrace(cursor_)) {
        monitor_.observe(frame);
        history_.add(frame);
        viewerFace_ = viewer_->advance(frame.output.time, frame.output.packed, frame.output.face);
    }
    notify(frameListeners_, false);
}

// The network and the firewall matter only while the user is looking for the phone.
void Controller::lookAround() {
    if (nextSurroundings_.valid()) {
        if (nextSurroundings_.wait_for(0s) == std::future_status::ready) {
            Surroundings found = nextSurroundings_.get();
            found.everExported = surroundings_.everExported;
            surroundings_ = std::move(found);
        }
    } else if (frameTimer_.isActive() && chain_.phone != Chain::Phone::Streaming &&
               (!lookedAroundAt_ || status_.now - *lookedAroundAt_ > kLookAroundSeconds)) {
        lookedAroundAt_ = status_.now;
        nextSurroundings_ = std::async(std::launch::async, [this] {
            return Surroundings{platform_.adapters(), platform_.firewallBlocks()};
        });
    }
}

void Controller::dismiss(const std::string& subject) {
    notices_.erase(subject);
    pollStatus();
}

void Controller::warn(const Warnings& warnings) {
    QStringList lines;
    for (const std::string& warning : warnings) {
        platform_.logWarning(warning);
        lines << qt(warning);
    }
    if (warnings.size() > kWarningsShown) {
        lines.resize(kWarningsShown);
        lines << Ui::tr("The log has the rest.");
    }
    if (!lines.isEmpty()) {
        notices_["files"] = {Tone::Warning, Ui::tr("Part of a file could not be used"),
                             lines.join('\n')};
    }
}

Message Controller::failure(const QString& heading, const QString& fix,
                            const std::exception& error) const {
    platform_.logWarning(error.what());
    return {Tone::Bad, heading, discreet((isTranslated() ? fix + '\n' : "") + qt(error.what()))};
}

QString Controller::discreet(const QString& text) const {
    return settings().window.hideAddresses ? qt(concealed(text.toStdString(), settings())) : text;
}

}  // namespace facewire::ui
