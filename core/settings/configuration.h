#pragma once

#include <optional>
#include <set>
#include <utility>

#include "core/settings/folders.h"
#include "core/settings/keys.h"
#include "core/settings/settings.h"
#include "core/settings/settings_file.h"

namespace facewire {

// The settings in force, and their files. From the bottom: defaults, personality, scene, what the
// user saved, and the command line's overrides. Nothing is written until save().
// Wrong values and failed saves are UserErrors; faults in files are warnings.
class Configuration {
public:
    explicit Configuration(Path root, SettingValues overrides = {});

    const ConfigFolder& folder() const { return folder_; }
    const Settings& settings() const { return settings_; }
    SettingValue value(std::string_view key) const;

    // Whether the user, or the command line, gave this setting a value.
    bool isChanged(std::string_view key) const;
    bool isOverridden(std::string_view key) const { return overrides_.contains(key); }

    // Choosing a personality or a scene also clears the user's values for what it sets, so that
    // the choice shows. Setting "profile" switches to that profile.
    void set(std::string_view key, const SettingValue& value);
    void set(const SettingValues& values);
    void reset(std::string_view key);
    void apply(const SettingsChange& wanted);

    // Reads what was written to the files meanwhile. True if that changed any value.
    bool refresh();

    // Also keeps a copy of each good file, for the day that it is damaged.
    void save(Patience patience = kCommandsPatience);

    // The files that cannot be used just now.
    std::vector<const SettingsFile*> faultyFiles() const;

    // Renames the damaged files, and saves their last good settings in their place.
    void restore();

    // The default profile first.
    std::vector<std::string> profileNames() const;

    // A new profile that starts as a copy of the current one's settings.
    void createProfile(const std::string& name);

    // What the user saved for the current profile.
    SettingValues profileValues() const;

    // The same of another.
    SettingValues valuesOfProfile(const std::string& name);

    Warnings takeWarnings() { return std::exchange(warnings_, {}); }

private:
    void change(const Setting& setting, const std::optional<SettingValue>& value);
    SettingsFile& fileFor(const Setting& setting);
    SettingsFile& profileFile(const std::string& name);
    SettingValues ownValues() const;
    SettingValues checked(const SettingValues& values) const;
    SettingValues valuesOfScene(const std::string& scene);
    std::string known(const Setting& setting, const SettingValue& name) const;
    std::string knownOrDefault(const Setting& setting, const SettingValues& values);
    void resolve();

    ConfigFolder folder_;
    SettingValues overrides_;
    Warnings warnings_;
    SettingsFile main_;  // This PC's settings, and the default profile's.
    std::map<std::string, SettingsFile> profiles_;
    std::map<std::string, SettingsFile> scenes_;
    std::set<std::string> unknownNames_;  // So that each is reported once.
    Settings settings_;
};

}  // namespace facewire
