#include "net/service/service.h"

#include <QPointer>
#include <QScopeGuard>

#include "core/settings/storage/profiles.h"

namespace facewire {
namespace {

using namespace std::chrono_literals;

constexpr auto kWatchedInterval = 250ms;
constexpr auto kUsualInterval = 500ms;  // A new avatar or a hand edit counts within a second.
constexpr auto kSaveDelay = 400ms;
constexpr auto kWaitWhenAsked = 1s;
constexpr double kWatchedLookSeconds = 5;
constexpr double kUsualLookSeconds = 60;

// Beyond this, a flood of actions is dropped.
constexpr int kMostActionsWaiting = 32;

}  // namespace

Service::Service(Configuration configuration, const BridgeOptions& options, SystemProbes probes,
                 Role role)
    : role_(role),
      live_(std::move(configuration)),
      bridge_(live_.setup(), optionsFor(options)),
      status_(bridge_.status()),
      checker_(std::move(probes)) {
    saveTimer_.setSingleShot(true);
    saveTimer_.callOnTimeout(this, [this] { save(0ms); });
    saveTimer_.start(kSaveDelay);  // For the copy of the settings as they were found.
    pollTimer_.callOnTimeout(this, &Service::poll);
    setWatched(false);
    lookAround();
}

Service::~Service() {
    bridge_.setPaused(true);  // The avatar is released before anything that may have to wait.
    save(kWaitWhenAsked);
}

void Service::apply(const SettingsChange& change, bool isDrag) {
    Configuration& configuration = live_.configuration();
    configuration.refresh();
    const std::string worn = wornAvatar();
    const auto work = [&] {
        if (change.reach == Reach::ThisAvatar && change.profile.empty()) {
            configuration.check(change);
            giveOwnProfile(configuration, worn);
        }
        configuration.apply(change);
    };
    try {
        undoHistory_.add(configuration.record(work), worn,
                         isDrag ? std::optional(bridge_.status().now) : std::nullopt);
    } catch (const UserError&) {
        changed();  // A control that shows the refused value goes back.
        throw;
    }
    changed();
}

void Service::editProfiles(const std::function<void(Configuration&)>& edit) {
    Configuration& configuration = live_.configuration();
    configuration.refresh();
    const std::string worn = wornAvatar();
    const auto finish = qScopeGuard([this] { followEdits(); });
    undoHistory_.add(configuration.record([&] { edit(configuration); }), worn);
}

void Service::undo() {
    live_.configuration().refresh();
    const auto finish = qScopeGuard([this] { followEdits(); });
    undoHistory_.undo(live_.configuration(), wornAvatar());
}

void Service::redo() {
    live_.configuration().refresh();
    const auto finish = qScopeGuard([this] { followEdits(); });
    undoHistory_.redo(live_.configuration(), wornAvatar());
}

void Service::act(const std::string& action, const ActionRunner::Done& done) {
    actions_.run(action, [this, done](const ActionOutcome& outcome) {
        Q_EMIT acted(outcome);
        poll();
        if (done) {
            done(outcome);
        }
    });
}

void Service::playDemo(bool on) {
    bridge_.play(on ? demoFace(1) : nullptr);
    poll();
}

void Service::restoreSettings() {
    live_.configuration().restore();
    changed();
    poll();
}

void Service::saveNow() {
    if (const std::optional<UserError>& error = live_.trySave(kWaitWhenAsked)) {
        throw UserError(*error);
    }
}

void Service::reload() {
    live_.configuration().refresh();
    live_.reload();
    handOver();
}

void Service::poll() {
    Configuration& configuration = live_.configuration();
    const bool wasEdited = configuration.refresh();
    status_ = bridge_.status();
    const bool hasLearnt = role_ == Role::Examining ? BridgeMemory::recall(status_, configuration)
                                                    : memory_.update(status_, configuration);
    if (wasEdited || hasLearnt) {
        changed();
    }
    if (configuration.hasUnsaved() && !saveTimer_.isActive()) {
        saveTimer_.start(kSaveDelay);
    }
    if (live_.followRecipe(*status_.route.layout)) {
        configureBridge();
    }
    status_.paused = status_.paused && role_ != Role::Examining;
    live_.addProblems(status_);
    status_.problems.insert(status_.problems.end(), outside_.begin(), outside_.end());
    history_.follow(status_);
    diagnosis_ = diagnoseWith(around_);
    lookAround();
    for (const Warnings& warnings : {live_.takeWarnings(), memory_.takeWarnings()}) {
        if (!warnings.empty()) {
            Q_EMIT warned(warnings);
        }
    }
    Q_EMIT statusChanged();
}

void Service::setWatched(bool watched) {
    isWatched_ = watched;
    pollTimer_.start(watched ? kWatchedInterval : kUsualInterval);
}

void Service::examine(QObject* owner, std::function<void(const Findings&)> report) {
    checker_.look(bridge_.status().vrchat.address,
                  [this, guard = QPointer(owner), report = std::move(report)](Surroundings found) {
                      around_ = found;
                      around_.nobodyTakesOsc = false;  // Nothing would notice that it has ended.
                      poll();
                      if (guard) {
                          report(diagnoseWith(std::move(found)).findings);
                      }
                  });
}

BridgeOptions Service::optionsFor(BridgeOptions options) {
    options.hasSinks = role_ != Role::Recording;
    options.startsPaused = options.startsPaused || role_ == Role::Examining;
    if (role_ == Role::Bridging) {
        options.askFor = [this](const std::string& action) {
            if (actionsWaiting_ < kMostActionsWaiting) {
                ++actionsWaiting_;
                mailbox_.post([this, action] {
                    --actionsWaiting_;
                    act(action);
                });
            }
        };
    }
    return options;
}

// Such edits may have moved motions about.
void Service::followEdits() {
    saveTimer_.start(kSaveDelay);
    reload();
}

void Service::configureBridge() {
    bridge_.configure(live_.setup());
    status_.route = bridge_.status().route;
}

void Service::handOver() {
    configureBridge();
    Q_EMIT settingsChanged();
}

void Service::changed() {
    live_.load();
    saveTimer_.start(kSaveDelay);
    handOver();
}

void Service::save(std::chrono::milliseconds longestWait) {
    if (role_ != Role::Examining) {
        live_.trySave(longestWait);
    }
}

// The network and the firewall matter only while the user is looking for the phone.
void Service::lookAround() {
    const double interval = isWatched_ ? kWatchedLookSeconds : kUsualLookSeconds;
    if (checker_.isLooking() || (around_.isKnown && isStreaming(status_)) ||
        status_.now - lookedAroundAt_ < interval) {
        return;
    }
    lookedAroundAt_ = status_.now;
    checker_.look("", [this](const Surroundings& found) { around_ = found; });
}

Diagnosis Service::diagnoseWith(Surroundings around) const {
    around.everExported = live_.everExported();
    return diagnose({status_, history_, settings(), around});
}

}  // namespace facewire
