#include "app/common/options.h"

#include <QDir>
#include <QStandardPaths>
#include <charconv>
#include <random>

#include "app/common/log.h"
#include "app/platform/firewall.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/live/in/takes/take_reader.h"
#include "core/settings/catalogue.h"
#include "net/udp/adapters.h"

namespace facewire {
namespace {

constexpr double kLongestRun = 1e7;

}  // namespace

Options CommonArguments::options() {
    return {{"--config", "DIR", "The configuration folder, in place of your own.", &config_},
            {"--set", "KEY=VALUE", "Overrides a setting for this run. Repeatable.", &assignments_},
            {"--layout", "fine|classic|FILE", "The layout of the 12 Ints.", &layout_},
            {"--seed", "N", "Seeds blinks, idle motions and fitting.", &seed_}};
}

Path CommonArguments::configFolder() const {
    if (!config_.empty()) {
        return pathFromUtf8(config_);
    }
    const QString base = QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
    return pathFromUtf8(base.toStdString()) / "facewire";
}

SettingValues CommonArguments::overrides() const {
    SettingValues values;
    if (layout_) {
        values = {key::kOutputLayout.is(*layout_), key::kAvatarLayout.is(*layout_)};
    }
    values.merge(parseAssignments(assignments_));
    return values;
}

Configuration CommonArguments::configuration(SettingValues more) const {
    more.merge(overrides());
    seed();  // A wrong one is reported even by a command that draws nothing.
    return Configuration(configFolder(), std::move(more));
}

std::uint64_t CommonArguments::seed(std::uint64_t fallback) const {
    if (!seed_) {
        return fallback;
    }
    std::uint64_t seed = 0;
    const char* end = seed_->data() + seed_->size();
    if (const auto [stop, error] = std::from_chars(seed_->data(), end, seed);
        error != std::errc() || stop != end) {
        throw UserError(Phrase::tr("--seed cannot be {0}.").with(inQuotes(*seed_)),
                        Phrase::tr("It takes a whole number from 0 up."));
    }
    return seed;
}

Options BridgeArguments::options() {
    const auto forSetting = [this](const char* name, const char* valueName,
                                   const std::string& key) {
        const Setting& setting = findSetting(key);
        return Option{name, valueName != nullptr ? valueName : joined(setting.choices, "|"),
                      setting.words.help, &settings_[key]};
    };
    return common_.options() +
           Options{
               forSetting("--source", nullptr, key::kTrackerSource),
               forSetting("--listen-port", "N", key::kTrackerListenPort),
               forSetting("--phone", "HOST[:PORT]", key::kTrackerPhone),
               forSetting("--osc", "HOST:PORT", key::kOutputAddress),
               forSetting("--osc-listen", "PORT", key::kOutputListenPort),
               forSetting("--route", nullptr, key::kOutputRoute),
               {"--vmc-out", "HOST:PORT", "Also sends the finished face as VMC. Repeatable.",
                &lists_[key::kVmcOut]},
               {"--forward", "HOST:PORT", "Passes the phone's datagrams on unchanged. Repeatable.",
                &lists_[key::kTrackerForward]},
               {"--play", "TAKE", "Plays a take in place of the phone.", &take_},
               {"--loop", "", "Repeats the take.", &loop_},
               {"--demo", "", "Plays a synthetic face in place of the phone.", &demo_},
               {"--seconds", "S", "Stops after this long.", &seconds_},
               {"--local-only", "", "Binds and sends on loopback alone, with no multicast.",
                &localOnly_}};
}

SettingValues BridgeArguments::overrides() const {
    SettingValues values;
    for (const auto& [key, text] : settings_) {
        if (text) {
            values[key] = findSetting(key).checked(*text);
        }
    }
    for (const auto& [key, entries] : lists_) {
        if (!entries.empty()) {
            values[key] = findSetting(key).checked(joined(entries));
        }
    }
    values.merge(common_.overrides());
    return values;
}

Configuration BridgeArguments::configuration() const {
    return common_.configuration(overrides());
}

BridgeOptions BridgeArguments::bridgeOptions() const {
    BridgeOptions options;
    options.seed = common_.seed(std::random_device()());
    options.localOnly = localOnly_;
    options.configFolder = common_.configFolder();
    options.vrchatHome =
        pathFromUtf8(qEnvironmentVariable("FACEWIRE_VRCHAT_HOME", QDir::homePath()).toStdString());
    return options;
}

SystemProbes BridgeArguments::systemProbes() const {
    if (localOnly_) {
        return {[] {
                    return std::vector<Adapter>{{"--local-only", "127.0.0.1"}};
                },
                [] { return false; }};
    }
    return {findAdapters, [] {
                const FirewallState state = firewallState();
                return state == FirewallState::NoRule || state == FirewallState::Blocked;
            }};
}

RowSource BridgeArguments::playback() const {
    if (demo_ && take_) {
        throw UserError(Phrase::tr("--demo and --play were both given."),
                        Phrase::tr("Choose one."));
    }
    if (take_) {
        return playTake(readTake(pathFromUtf8(*take_)), loop_);
    }
    return demo_ ? demoFace(common_.seed()) : nullptr;
}

std::optional<double> BridgeArguments::seconds() const {
    return seconds_ ? std::optional(numberOption("--seconds", *seconds_, 0, kLongestRun))
                    : std::nullopt;
}

Setup loadSetup(Configuration& configuration, const std::string& layoutName) {
    logWarnings(configuration.takeWarnings());
    Warnings warnings;
    Setup setup = SetupLoader().load(configuration, layoutName, warnings);
    logWarnings(warnings);
    return setup;
}

}  // namespace facewire
