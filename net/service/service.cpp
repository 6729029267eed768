#include "net/service/service.h"

#include <QPointer>

namespace facewire {
namespace {

using namespace std::chrono_literals;

constexpr auto kWatchedInterval = 250ms;
constexpr auto kUsualInterval = 500ms;  // A new avatar or a hand edit counts within a second.
constexpr auto kSaveDelay = 400ms;
constexpr auto kSaveRetry = 2s;
constexpr Patience kPatienceWhenAsked = 1s;
constexpr double kWatchedLookSeconds = 5;
constexpr double kUsualLookSeconds = 60;

BridgeOptions inRole(BridgeOptions options, Service::Role role) {
    options.hasSinks = role != Service::Role::Recording;
    options.startsPaused = options.startsPaused || role == Service::Role::Examining;
    return options;
}

}  // namespace

Service::Service(Configuration configuration, const BridgeOptions& options, SystemProbes probes,
                 Role role)
    : role_(role),
      live_(std::move(configuration)),
      bridge_(live_.setup(), inRole(options, role)),
      memory_(live_.configuration().folder()),
      status_(bridge_.status()),
      lookout_(std::move(probes)) {
    if (role_ != Role::Examining) {
        live_.configuration().folder().clearLeftovers();
    }
    saveTimer_.setSingleShot(true);
    saveTimer_.callOnTimeout(this, [this] { save(0ms); });
    saveTimer_.start(kSaveDelay);  // For the copy of the settings as they were found.
    pollTimer_.callOnTimeout(this, &Service::poll);
    setWatched(false);
    lookAround();
}

Service::~Service() {
    bridge_.setPaused(true);  // The avatar is released before anything that may have to wait.
    save(kPatienceWhenAsked);
}

void Service::apply(const SettingsChange& change) {
    live_.configuration().refresh();
    try {
        live_.configuration().apply(change);
    } catch (const UserError&) {
        changed();  // A control that shows the refused value goes back.
        throw;
    }
    changed();
}

void Service::createProfile(const std::string& name) {
    live_.configuration().createProfile(name);
    apply({{key::kProfile.is(name)}});
}

void Service::restoreSettings() {
    live_.configuration().restore();
    changed();
    saveNow();
    poll();
}

void Service::saveNow() {
    if (const std::optional<UserError>& error = live_.trySave(kPatienceWhenAsked)) {
        throw UserError(*error);
    }
}

void Service::reload() {
    live_.reload();
    handOver();
}

void Service::poll() {
    Configuration& configuration = live_.configuration();
    const bool wasEdited = configuration.refresh();
    status_ = bridge_.status();
    const bool hasLearnt = role_ == Role::Examining ? memory_.recall(status_, configuration)
                                                    : memory_.update(status_, configuration);
    if (wasEdited || hasLearnt) {
        changed();
    }
    status_.paused = status_.paused && role_ != Role::Examining;
    live_.addProblems(status_);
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
    lookout_.look(bridge_.status().vrchat.address,
                  [this, guard = QPointer(owner), report = std::move(report)](Surroundings found) {
                      around_ = found;
                      around_.nobodyTakesOsc = false;  // Nothing would notice that it has ended.
                      poll();
                      if (guard) {
                          report(diagnoseWith(std::move(found)).findings);
                      }
                  });
}

void Service::handOver() {
    bridge_.configure(live_.setup());
    status_.route = bridge_.status().route;
    Q_EMIT settingsChanged();
}

void Service::changed() {
    live_.load();
    saveTimer_.start(kSaveDelay);
    handOver();
}

void Service::save(Patience patience) {
    if (role_ != Role::Examining && live_.trySave(patience)) {
        saveTimer_.start(kSaveRetry);
    }
}

// The network and the firewall matter only while the user is looking for the phone.
void Service::lookAround() {
    const double interval = isWatched_ ? kWatchedLookSeconds : kUsualLookSeconds;
    if (lookout_.isLooking() || (around_.isKnown && isStreaming(status_)) ||
        status_.now - lookedAroundAt_ < interval) {
        return;
    }
    lookedAroundAt_ = status_.now;
    lookout_.look("", [this](const Surroundings& found) { around_ = found; });
}

Diagnosis Service::diagnoseWith(Surroundings around) const {
    around.everExported = live_.everExported();
    return diagnose({status_, history_, settings(), around});
}

}  // namespace facewire
