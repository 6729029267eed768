#include "core/settings/avatar_migration.h"

#include <QDateTime>
#include <QFileInfo>
#include <algorithm>

#include <nlohmann/json.hpp>

#include "core/base/text.h"
#include "core/base/text_file.h"
#include "core/settings/keys.h"
#include "core/settings/layers.h"
#include "core/settings/source_id.h"

namespace facewire {
namespace {

constexpr int kEarlierVersion = 1;
constexpr std::size_t kMaxEarlierBytes = std::size_t{1} << 20U;

Path earlierFile(const ConfigFolder& folder) {
    return folder.exports() / "earlier.json";
}

void writeEarlier(const ConfigFolder& folder, const EarlierExports& earlier) {
    createFolders(folder.exports());
    writeFileAtomically(earlierFile(folder),
                        formatJson({{"version", kEarlierVersion},
                                    {"exports", formatExports(earlier.exports)},
                                    {"profile", earlier.profile},
                                    {"unityName", earlier.unityName}}));
}

// One for each kept layout, dated by its file, the oldest first.
AvatarExports keptExports(const ConfigFolder& folder) {
    AvatarExports exports;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder.layouts(), ignored)) {
        const std::string id = utf8(entry.path().stem());
        if (entry.path().extension() == ".json" && isExportId(id)) {
            const Date date = QFileInfo(qtPath(entry.path())).lastModified().toSecsSinceEpoch();
            exports.push_back({id, date, id, shortHash(""), false, false, true});
        }
    }
    std::ranges::sort(exports, {},
                      [](const AvatarExport& one) { return std::tie(one.date, one.id); });
    return exports;
}

// Where those releases put a profile's export.
std::string earlierUnityName(const Settings& settings) {
    if (!equalsIgnoringCase(settings.avatar.unityName, "auto")) {
        return settings.avatar.unityName;
    }
    return settings.profile == kDefaultProfile ? "" : settings.profile;
}

bool isInItsProject(const Settings& settings) {
    const Path folder = pathFromUtf8(unityFolderOf(earlierUnityName(settings)));
    for (Path above = pathFromUtf8(settings.avatar.model); above.has_relative_path();) {
        above = above.parent_path();
        if (isPresent(above / folder)) {
            return true;
        }
    }
    return false;
}

// An upload with a new id got a copy of the model's settings, in a profile that may never have
// exported. Its package is in the folder of the profile that did.
std::string unityNameAmong(const std::vector<Settings>& avatars, const Settings& one) {
    if (!equalsIgnoringCase(one.avatar.unityName, "auto") || isInItsProject(one)) {
        return earlierUnityName(one);
    }
    for (const Settings& other : avatars) {
        const bool isSame =
            other.avatar.model == one.avatar.model && other.avatar.exported == one.avatar.exported;
        if (isSame && !one.avatar.exported.empty() &&
            (isInItsProject(other) || other.profile == kDefaultProfile)) {
            return earlierUnityName(other);
        }
    }
    return earlierUnityName(one);
}

SettingValues recordOf(const Settings& settings, const AvatarExports& kept,
                       bool keepsLastExported) {
    SettingValues values;
    if (const std::string id = sourceIdOf(pathFromUtf8(settings.avatar.model)); !id.empty()) {
        values.insert(key::kAvatarSourceId.is(id));
    }
    if (const AvatarExport* found = findExport(kept, settings.avatar.exported)) {
        AvatarExport made = *found;
        made.options = optionsDigest(settings);
        made.hasHead = settings.avatar.head;
        values.insert(key::kAvatarExports.is(formatExports({made})));
        if (!keepsLastExported) {
            values.insert(key::kAvatarWornExport.is(made.id));
        }
    }
    return values;
}

// Once the settings were saved again, the one in use may be that of an avatar that was tried on.
// One that has nothing of its own most likely is.
std::string profileAtLastExport(const SettingsStore& store) {
    const ConfigFolder& folder = store.folder();
    const std::string inUse = settingsInForce(store).profile;
    const bool isUnchanged =
        stampOf(folder.settings()).written <= stampOf(folder.lastExported()).written;
    return isUnchanged || isPresent(folder.settingsOf(inUse)) ? inUse : kDefaultProfile;
}

void migrate(SettingsStore& store) {
    const ConfigFolder& folder = store.folder();
    const AvatarExports kept = keptExports(folder);
    EarlierExports earlier{kept, profileAtLastExport(store)};
    std::vector<Settings> avatars;
    bool areAllSound = true;
    for (const std::string& profile : store.storedProfileNames()) {
        areAllSound = areAllSound && !store.profileFile(profile).fault();
        Settings settings = settingsOfProfile(store, profile, {});
        if (!store.profileFile(profile).fault() && !settings.avatar.model.empty()) {
            std::erase_if(earlier.exports, [&](const AvatarExport& one) {
                return one.id == settings.avatar.exported;
            });
            avatars.push_back(std::move(settings));
        }
    }
    const std::string inUse = settingsInForce(store).profile;
    const std::string last(trimmed(readTextFile(folder.lastExported(), kMaxEarlierBytes)));
    for (const Settings& settings : avatars) {
        if (!settings.avatar.exports.empty()) {
            continue;
        }
        // What was sent to an avatar that names no layout is still sent to it.
        const bool keepsLastExported =
            settings.profile == inUse && last != settings.avatar.exported;
        SettingValues values = recordOf(settings, kept, keepsLastExported);
        values.insert(key::kAvatarUnityName.is(unityNameAmong(avatars, settings)));
        for (const auto& [key, value] : values) {
            store.change(settings.profile, key, value);
        }
        store.saveProfile(settings.profile, kWaitForReaders);
    }
    earlier.unityName = earlierUnityName(settingsOfProfile(store, earlier.profile, {}));
    store.avatars().keepGoodCopy();
    if (areAllSound) {
        writeEarlier(folder, earlier);
    }
}

}  // namespace

void migrateAvatars(SettingsStore& store) {
    const ConfigFolder& folder = store.folder();
    if (!isPresent(folder.lastExported()) || isPresent(earlierFile(folder))) {
        return;
    }
    try {
        migrate(store);
    } catch (const UserError& error) {
        store.warnOnce({Phrase::tr("Your earlier exports are not in the list of avatars yet: {0}")
                            .with(error.causePhrase()),
                        error.fixPhrase()});
    }
}

void markAsMigrated(const ConfigFolder& folder) {
    if (!isPresent(folder.lastExported()) && !isPresent(earlierFile(folder))) {
        writeEarlier(folder, {});
    }
}

EarlierExports earlierExports(const ConfigFolder& folder) {
    try {
        const Json document = readJsonFile(earlierFile(folder), kMaxEarlierBytes);
        requireKnownVersion(document, kEarlierVersion, describe(earlierFile(folder)));
        return {parseExports(document.value("exports", "")), document.value("profile", ""),
                document.value("unityName", "")};
    } catch (const UserError&) {
        return {};
    } catch (const Json::exception&) {
        return {};
    }
}

}  // namespace facewire
