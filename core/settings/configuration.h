#pragma once

#include "core/settings/editor.h"
#include "core/settings/keys.h"
#include "core/settings/settings.h"
#include "core/settings/settings_store.h"

namespace facewire {

// An opened configuration folder: the settings in force, and the one way to change them. The store
// holds the given values, layers.h adds them up, and the editor changes them. No change is written
// until save(). Wrong values and failed saves are UserErrors; faults in files are warnings.
class Configuration {
public:
    // A folder of an earlier release is migrated first.
    explicit Configuration(Path root, SettingValues overrides = {});

    const Settings& settings() const { return settings_; }
    SettingValue value(std::string_view key) const;

    // What settings() would be with another profile in use.
    Settings settingsOf(const std::string& profile) const;

    const SettingsStore& store() const { return store_; }
    const ConfigFolder& folder() const { return store_.folder(); }
    const AvatarList& avatars() const { return store_.avatars(); }
    std::vector<std::string> profileNames() const { return store_.profileNames(); }
    bool shares(const std::string& profile) const { return store_.shares(profile); }

    // What the user saved in one profile. The default one also holds what all avatars share.
    SettingValues valuesOfProfile(const std::string& name) const;

    // Whether the user, or the command line, gave this setting a value.
    bool isChanged(std::string_view key) const;
    bool isOverridden(std::string_view key) const { return store_.overrides().contains(key); }

    // Whether the profile in use has its own value in place of the one that avatars share.
    bool isAvatarsOwn(std::string_view key) const;

    // What the user has tuned stays, whichever personality or scene is chosen. Setting "profile"
    // switches to that profile.
    void set(std::string_view key, const SettingValue& value);
    void set(const SettingValues& values) { apply({values}); }
    void reset(std::string_view key) { apply({{}, {std::string(key)}}); }
    void apply(const SettingsChange& wanted);

    // Refuses what apply() would, and changes nothing.
    void check(const SettingsChange& wanted) const;

    // Makes these edits as they are. If one fails, those before it are taken back.
    void perform(const Edits& edits);

    // See SettingsStore::inOneStep().
    void inOneStep(const std::function<void(WholeChange&)>& work);

    // Gives one profile these values of its own and saves them in one step, with its folder if it
    // has none. After a failure nothing has changed.
    void saveInProfile(const std::string& profile, const SettingValues& values);

    // See AvatarList::putWorn(). It is no step to undo.
    void noteWorn(const std::string& id, const AvatarEntry& entry) {
        store_.avatars().putWorn(id, entry);
    }

    // Runs `work`, and returns the edits that it made.
    Edits record(const std::function<void()>& work) { return editor_.record(work); }

    // For record(): this file or folder has just been made.
    void noteCreation(const Path& path);

    // Reads what was written to the files meanwhile. True if that changed any value.
    bool refresh();

    // Also keeps a copy of each good file, for the day that it is damaged.
    void save(std::chrono::milliseconds longestWait = kWaitForOtherSaves);
    bool hasUnsaved() const { return store_.hasUnsaved(); }

    // The files that cannot be used just now.
    std::vector<const SettingsFile*> faultyFiles() const { return store_.faultyFiles(); }

    // Renames the damaged files, and saves their last good settings in their place.
    void restore();

    Warnings takeWarnings() { return store_.takeWarnings(); }

private:
    void applyToProfile(const SettingsChange& wanted);
    void createProfileFolder(const std::string& profile, const SettingEdits& values);
    SettingValues checked(const SettingValues& values) const;
    std::string ownerOf(const Setting& setting, Reach reach) const;
    void change(const Setting& setting, const std::optional<SettingValue>& value, Reach reach);
    void keepTuning(const std::string& key, const SettingValue& value, Reach reach);

    SettingsStore store_;
    Editor editor_;
    Settings settings_;
};

}  // namespace facewire
