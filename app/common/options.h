#pragma once

#include <cstdint>

#include "app/common/command_line.h"
#include "core/live/pipeline/row_source.h"
#include "core/live/pipeline/setup.h"
#include "net/links/bridge_options.h"
#include "net/service/surroundings_checker.h"

// The options that the commands and the window share. Wrong values are UserErrors.
namespace facewire {

class CommonArguments {
public:
    Options options();

    Path configFolder() const;

    // What --set and --layout lay over the saved settings.
    SettingValues overrides() const;

    const std::optional<std::string>& layout() const { return layout_; }

    // With those and `more`. Its warnings are left in it.
    Configuration configuration(SettingValues more = {}) const;

    // Offline work is repeatable without --seed too.
    std::uint64_t seed(std::uint64_t fallback = 1) const;

private:
    std::string config_;
    std::vector<std::string> assignments_;
    std::optional<std::string> layout_;
    std::optional<std::string> seed_;
};

// Those of everything that runs a bridge.
class BridgeArguments {
public:
    Options options();

    const CommonArguments& common() const { return common_; }
    SettingValues overrides() const;
    Configuration configuration() const;
    BridgeOptions bridgeOptions() const;
    SystemProbes systemProbes() const;

    // Empty when the phone is the input.
    RowSource playback() const;
    bool hasPlayback() const { return demo_ || take_; }
    Path playedTake() const { return pathFromUtf8(take_.value_or("")); }

    std::optional<double> seconds() const;

    // Whether an option of its own named this setting.
    bool names(const std::string& key) const { return settings_.at(key).has_value(); }

private:
    CommonArguments common_;
    std::map<std::string, std::optional<std::string>> settings_;
    std::map<std::string, std::vector<std::string>> lists_;
    std::optional<std::string> take_;
    std::optional<std::string> seconds_;
    bool loop_ = false;
    bool demo_ = false;
    bool localOnly_ = false;
};

// The Setup for a layout's name, with all warnings logged.
Setup loadSetup(Configuration& configuration, const std::string& layoutName);

}  // namespace facewire
