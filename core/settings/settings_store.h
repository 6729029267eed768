#pragma once

#include <functional>
#include <set>

#include "core/settings/avatar_list.h"
#include "core/settings/settings_file.h"

namespace facewire {

class WholeChange;

// Every value that the user has given: in the files of a configuration folder, which are read when
// they are first needed, and on the command line. What these add up to is in layers.h.
class SettingsStore {
public:
    // The profiles in `standingAlone` do not share unless their file says so. They are those that
    // could not be migrated.
    explicit SettingsStore(ConfigFolder folder, const std::vector<std::string>& standingAlone = {});

    const ConfigFolder& folder() const { return folder_; }
    const AvatarList& avatars() const { return avatars_; }
    AvatarList& avatars() { return avatars_; }
    const SettingValues& overrides() const { return overrides_; }
    SettingValues& overrides() { return overrides_; }

    // The default profile first.
    std::vector<std::string> profileNames() const;

    // The same, without those that have nothing of their own and so no folder.
    std::vector<std::string> storedProfileNames() const;

    // The default profile's is settings.json, which also has this PC's and the shared values.
    const SettingsFile& profileFile(const std::string& profile) const;
    const SettingValues& sceneValues(const std::string& scene) const;

    // The setting profile.shares, which says how the profile's other values are layered.
    bool shares(const std::string& profile) const;

    // Nothing as the value returns the setting to its default.
    void change(const std::string& profile, const std::string& key,
                const std::optional<SettingValue>& value);

    // These are written at once. See AvatarList::put() and moveWithin().
    void putAvatar(const std::string& id, const std::optional<AvatarEntry>& entry);
    Path move(const Path& from, const Path& to);

    // A file or a folder has moved, after everything was saved.
    void followMove(const Path& from, const Path& to);

    // All that `work` saves, puts and moves counts as one, with the other files that it protects.
    // After a failure, the folder and the store are as they were. One may be part of another.
    void inOneStep(const std::function<void(WholeChange&)>& work,
                   std::chrono::milliseconds longestWait = kWaitForOtherSaves);

    // Reads what was written to the files meanwhile. True if that changed any value.
    bool refresh();

    void save(std::chrono::milliseconds longestWait);
    void saveProfile(const std::string& profile, std::chrono::milliseconds longestWait);
    bool hasUnsaved() const;

    std::vector<const SettingsFile*> faultyFiles() const;
    void setAsideDamagedFiles();

    void warnOnce(const UserError& error) const;
    Warnings takeWarnings();

private:
    SettingsFile& openProfile(const std::string& profile) const;
    void saveFile(SettingsFile& file, std::chrono::milliseconds longestWait);

    ConfigFolder folder_;
    WholeChange* step_ = nullptr;   // The one that is under way.
    std::set<Path> standingAlone_;  // By folder, so that each can be followed when it moves.
    SettingValues overrides_;
    mutable Warnings warnings_;
    mutable std::set<std::string> warnedOf_;
    mutable std::map<std::string, SettingsFile> profiles_;
    mutable std::map<std::string, SettingsFile> scenes_;
    AvatarList avatars_;
    FileStamp profilesStamp_;  // Of their folder, which tells of an avatar that another has added.
};

}  // namespace facewire
