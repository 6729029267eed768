// Each step leaves a folder that gives every profile what it had, so the work can end anywhere.
#include "core/settings/profile_migration.h"

#include <QFile>
#include <QLockFile>
#include <algorithm>

#include "core/settings/catalogue.h"
#include "core/settings/layers.h"
#include "core/settings/motion_files.h"
#include "core/settings/profile_sharing.h"
#include "core/settings/whole_change.h"

namespace facewire {
namespace {

constexpr std::chrono::milliseconds kWaitForAnotherMigration{5000};

// Later releases say whether a profile shares: in its file, or in avatars.json if it has none.
std::vector<std::string> findFullCopies(const ConfigFolder& folder) {
    std::vector<std::string> profiles = subfolderNames(folder.profiles());
    std::erase(profiles, kDefaultProfile);
    if (profiles.empty()) {
        return profiles;
    }
    const SettingsStore store(folder);
    for (const auto& [id, avatar] : store.avatars().entries()) {
        if (avatar.shares) {
            std::erase(profiles, avatar.profile);
        }
    }
    std::erase_if(profiles, [&](const std::string& profile) {
        return store.profileFile(profile).values().contains(key::kProfileShares.name);
    });
    return profiles;
}

// What a damaged or newer file holds is not known for sure.
bool isSound(const SettingsStore& store, const std::string& profile) {
    return !store.profileFile(profile).fault();
}

SettingValue hiddenValue(const std::set<std::string>& paths) {
    return findSetting(key::kProfileHiddenMotions).checked(formatHiddenMotions(paths));
}

// For each motion that is in several copies and not among the shared ones, a profile that has its
// commonest form. Such a motion was recorded on a later avatar.
std::map<std::string, std::string> findCommonMotions(const ConfigFolder& folder,
                                                     const std::vector<std::string>& profiles) {
    const MotionFiles shared = motionFilesOf(folder.motions(kDefaultProfile));
    std::map<std::pair<std::string, QByteArray>, std::size_t> copies;
    std::map<std::string, std::size_t> mostCopies;
    std::map<std::string, std::string> owners;
    for (const std::string& profile : profiles) {
        for (const auto& [path, digest] : motionDigestsOf(folder.motions(profile))) {
            const std::size_t count = ++copies[{path, digest}];
            if (count > 1 && count > mostCopies[path] && !digest.isEmpty() &&
                !shared.contains(path)) {
                mostCopies[path] = count;
                owners[path] = profile;
            }
        }
    }
    return owners;
}

// The default profile never had them, so it leaves them out before they arrive.
void shareCommonMotions(const ConfigFolder& folder, const std::vector<std::string>& profiles) {
    const std::map<std::string, std::string> owners = findCommonMotions(folder, profiles);
    if (owners.empty()) {
        return;
    }
    SettingsStore store(folder);
    std::set<std::string> hidden = parseHiddenMotions(
        overPresets(store, savedInProfile(store, kDefaultProfile)).sharing.hiddenMotions);
    for (const auto& [path, owner] : owners) {
        hidden.insert(path);
    }
    store.change(kDefaultProfile, key::kProfileHiddenMotions, hiddenValue(hidden));
    store.save(kWaitForReaders);
    for (const auto& [path, owner] : owners) {
        const Path target = folder.motions(kDefaultProfile) / pathFromUtf8(path);
        createFolders(target.parent_path());
        // If this fails, each profile keeps its own copy.
        QFile::copy(qtPath(folder.motions(owner) / pathFromUtf8(path)), qtPath(target));
    }
}

// One write changes all its settings. Only then are its copies of motions spare.
void shareProfile(const ConfigFolder& folder, const std::string& profile) {
    SettingsStore store(folder);
    const SettingValues whole = savedInProfile(store, profile);
    SettingValues kept = differencesFromShared(store, whole);
    kept.insert(key::kProfileShares.is(true));

    const MotionFiles own = motionFilesOf(folder.motions(profile));
    std::set<std::string> lacking;
    for (const auto& [path, file] : motionFilesOf(folder.motions(kDefaultProfile))) {
        if (!own.contains(path)) {
            lacking.insert(path);
        }
    }
    if (!lacking.empty()) {
        kept[key::kProfileHiddenMotions] = hiddenValue(lacking);
    }
    for (const auto& [key, value] : whole) {
        store.change(profile, key, std::nullopt);
    }
    for (const auto& [key, value] : kept) {
        store.change(profile, key, value);
    }
    store.save(kWaitForReaders);
    removeCopiesOfShared(folder, profile);
}

// Returns what failed. One failure does not hold back the other profiles.
std::vector<UserError> shareFullCopies(const ConfigFolder& folder) {
    std::vector<UserError> failures;
    const auto attempt = [&](const std::function<void()>& step) {
        try {
            step();
        } catch (const UserError& error) {
            failures.push_back(error);
        }
    };
    attempt([&] {
        // Another Facewire that was half way would seem to have lost its motions.
        const std::unique_ptr<QLockFile> lock =
            lockForSaving(folder.profiles(), kWaitForAnotherMigration);
        const SettingsStore store(folder);
        std::vector<std::string> profiles = findFullCopies(folder);
        std::erase_if(profiles, [&](const std::string& profile) {
            return !isSound(store, profile) || !isSound(store, kDefaultProfile);
        });
        attempt([&] { shareCommonMotions(folder, profiles); });
        for (const std::string& profile : profiles) {
            attempt([&] { shareProfile(folder, profile); });
        }
    });
    return failures;
}

SettingsStore openWithProfilesShared(const ConfigFolder& folder) {
    if (findFullCopies(folder).empty()) {
        return SettingsStore(folder);
    }
    const std::vector<UserError> failures = shareFullCopies(folder);
    SettingsStore store(folder, findFullCopies(folder));
    for (const UserError& error : failures) {
        store.warnOnce({Phrase::tr("A profile does not share your settings yet: {0}")
                            .with(error.causePhrase()),
                        error.fixPhrase()});
    }
    return store;
}

}  // namespace

SettingsStore openMigrated(const ConfigFolder& folder) {
    std::optional<UserError> stillUnfinished;
    try {
        takeBackUnfinishedChange(folder, kWaitForOtherSaves);
    } catch (const UserError& error) {
        stillUnfinished = error;
    }
    SettingsStore store = openWithProfilesShared(folder);
    if (stillUnfinished) {
        store.warnOnce(*stillUnfinished);
    }
    return store;
}

}  // namespace facewire
