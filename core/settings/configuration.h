#pragma once

#include <optional>
#include <set>
#include <utility>

#include "core/settings/edit.h"
#include "core/settings/keys.h"
#include "core/settings/settings.h"
#include "core/settings/settings_file.h"

namespace facewire {

// The settings in force, and their files. From the bottom: defaults, personality, scene, what the
// user saved for all avatars, the profile's own, and the command line's overrides. No setting is
// written until save(). Wrong values and failed saves are UserErrors; faults in files are warnings.
class Configuration {
public:
    explicit Configuration(Path root, SettingValues overrides = {});

    const ConfigFolder& folder() const { return folder_; }
    const Settings& settings() const { return settings_; }
    const AvatarList& avatars() const { return avatars_; }
    SettingValue value(std::string_view key) const;

    // Whether the user, or the command line, gave this setting a value.
    bool isChanged(std::string_view key) const;
    bool isOverridden(std::string_view key) const { return overrides_.contains(key); }

    // Whether the profile in use has its own value in place of the one that avatars share.
    bool isAvatarsOwn(std::string_view key) const;

    // Choosing a personality or a scene also clears the user's values for what it sets, so that
    // the choice shows. Setting "profile" switches to that profile.
    void set(std::string_view key, const SettingValue& value);
    void set(const SettingValues& values) { apply({values}); }
    void reset(std::string_view key) { apply({{}, {std::string(key)}}); }
    void apply(const SettingsChange& wanted);

    // Refuses what apply() would, and changes nothing.
    void check(const SettingsChange& wanted) const;

    // Makes these edits as they are. If one fails, those before it are taken back.
    void perform(const Edits& edits);

    // Runs `work`, and returns the edits that it made.
    Edits record(const std::function<void()>& work);

    // For record(): this file or folder has just been made.
    void noteCreation(const Path& path);

    // Reads what was written to the files meanwhile. True if that changed any value.
    bool refresh();

    // Also keeps a copy of each good file, for the day that it is damaged.
    void save(std::chrono::milliseconds longestWait = kWaitForOtherSaves);
    bool hasUnsaved() const;

    // The files that cannot be used just now.
    std::vector<const SettingsFile*> faultyFiles() const;

    // Renames the damaged files, and saves their last good settings in their place.
    void restore();

    // The default profile first.
    std::vector<std::string> profileNames() const;

    // False for a folder from before profiles shared, which stands alone until it is migrated.
    bool shares(const std::string& profile) const;

    // What the user saved in one profile. The default one also holds what all avatars share.
    SettingValues valuesOfProfile(const std::string& name) const;

    // What the user saved that counts for the profile in use, be it shared or its own.
    SettingValues profileValues() const;

    // The settings that a profile with these values of its own would have.
    Settings settingsWith(const SettingValues& own, bool sharing) const;

    Warnings takeWarnings() { return std::exchange(warnings_, {}); }

private:
    void change(const Setting& setting, const std::optional<SettingValue>& value, Reach reach);
    void clearBrought(const std::string& key, const SettingValue& value, Reach reach);
    std::string ownerOf(const Setting& setting, Reach reach) const;
    void make(const Edit& edit);
    void makeValueEdit(const ValueEdit& edit);
    Path makePlaceEdit(const PlaceEdit& edit);
    SettingsFile& profileFile(const std::string& name) const;
    SettingValues withShared(SettingValues own) const;
    SettingValues ownValues() const;
    SettingValues checked(const SettingValues& values) const;
    SettingValues broughtBy(const std::string& key, const SettingValue& value) const;
    std::string known(const Setting& setting, const SettingValue& name) const;
    std::string knownOrDefault(const Setting& setting, const SettingValues& values) const;
    Settings layered(const SettingValues& own) const;
    void resolve();

    ConfigFolder folder_;
    SettingValues overrides_;
    // Files are read when they are first needed.
    mutable Warnings warnings_;
    mutable std::map<std::string, SettingsFile> profiles_;  // The default's is settings.json.
    mutable std::map<std::string, SettingsFile> scenes_;
    mutable std::set<std::string> unknownNames_;  // So that each is reported once.
    AvatarList avatars_;
    std::optional<Edits> recorded_;
    Settings settings_;
};

}  // namespace facewire
