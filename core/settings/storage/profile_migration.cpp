#include "core/settings/storage/profile_migration.h"

#include <QCryptographicHash>
#include <QFile>
#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/catalogue.h"
#include "core/settings/storage/motion_files.h"

namespace facewire {
namespace {

// The same for equal files. Empty if it cannot be read.
QByteArray digestOf(const Path& path) {
    QFile file(qtPath(path));
    QCryptographicHash hash(QCryptographicHash::Md5);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

// Of each motion in a pack, by its path there.
using Digests = std::map<std::string, QByteArray>;

Digests digestsOf(const Path& pack) {
    Digests digests;
    for (const auto& [path, file] : motionFilesOf(pack)) {
        digests[path] = digestOf(file);
    }
    return digests;
}

// The fewest values that give the profile, over the shared ones, the settings that it has alone.
SettingValues valuesToKeep(const Configuration& configuration, const std::string& profile) {
    const SettingValues old = configuration.valuesOfProfile(profile);
    const Settings wanted = configuration.settingsWith(old, false);
    SettingValues kept = old;
    std::erase_if(kept, [](const auto& entry) {
        return findSetting(entry.first).scope != Setting::Scope::Avatar;
    });
    const auto keepIfOther = [&](const Setting& setting, const Settings& got) {
        if (setting.get(got) != setting.get(wanted)) {
            kept[setting.key] = setting.get(wanted);
        }
    };
    // These bring other values, so they come first.
    for (const std::string_view key : {key::kIdleScene.name, key::kIdlePersonality.name}) {
        keepIfOther(findSetting(key), configuration.settingsWith(kept, true));
    }
    const Settings got = configuration.settingsWith(kept, true);
    for (const Setting& setting : allSettings()) {
        keepIfOther(setting, got);
    }
    return kept;
}

SettingValue hiddenValue(const std::set<std::string>& paths) {
    return findSetting(key::kProfileHiddenMotions).checked(formatHiddenMotions(paths));
}

// "emote/wave.csv" and "emote/wave.json" are one motion.
bool hasTwin(const Digests& own, const std::string& path) {
    const std::string stem = lowerCase(path.substr(0, path.rfind('.') + 1));
    return std::ranges::any_of(own, [&](const auto& other) {
        return other.first != path && lowerCase(other.first).starts_with(stem);
    });
}

// The settings are saved before any copy is removed, so that a crash in between loses nothing.
void share(Configuration& configuration, const std::string& profile, const Digests& own,
           const Digests& shared, const std::set<std::string>& hidden) {
    SettingValues kept = valuesToKeep(configuration, profile);
    kept.insert(key::kProfileShares.is(true));
    if (!hidden.empty()) {
        kept[key::kProfileHiddenMotions] = hiddenValue(hidden);
    }
    Edits edits;
    for (const auto& [key, value] : configuration.valuesOfProfile(profile)) {
        edits.emplace_back(ValueEdit{profile, key, {}, std::nullopt});
    }
    for (const auto& [key, value] : kept) {
        edits.emplace_back(ValueEdit{profile, key, {}, value});
    }
    configuration.perform(edits);
    configuration.save();
    for (const auto& [path, digest] : own) {
        if (!digest.isEmpty() && shared.contains(path) && shared.at(path) == digest &&
            !hasTwin(own, path)) {
            std::error_code staysACopy;
            std::filesystem::remove(configuration.folder().motions(profile) / pathFromUtf8(path),
                                    staysACopy);
        }
    }
}

// A motion that was recorded on a later avatar is in many copies, and not among the shared ones.
void shareCommonMotions(Configuration& configuration, const std::map<std::string, Digests>& packs,
                        Digests& shared) {
    std::map<std::pair<std::string, QByteArray>, std::vector<std::string>> owners;
    for (const auto& [profile, digests] : packs) {
        for (const auto& [path, digest] : digests) {
            owners[{path, digest}].push_back(profile);
        }
    }
    std::map<std::string, std::vector<std::string>> commonest;
    std::set<std::string> hidden = parseHiddenMotions(
        configuration.settingsWith(configuration.valuesOfProfile(kDefaultProfile), false)
            .sharing.hiddenMotions);
    for (const auto& [motion, profiles] : owners) {
        const std::string& path = motion.first;
        if (profiles.size() > 1 && !shared.contains(path) && !motion.second.isEmpty() &&
            profiles.size() > commonest[path].size()) {
            commonest[path] = profiles;
            hidden.insert(path);
        }
    }
    if (commonest.empty()) {
        return;
    }
    configuration.perform(
        {ValueEdit{kDefaultProfile, key::kProfileHiddenMotions, {}, hiddenValue(hidden)}});
    configuration.save();
    const ConfigFolder& folder = configuration.folder();
    for (const auto& [path, profiles] : commonest) {
        const Path target = folder.motions(kDefaultProfile) / pathFromUtf8(path);
        createFolders(target.parent_path());
        if (QFile::copy(qtPath(folder.motions(profiles.front()) / pathFromUtf8(path)),
                        qtPath(target))) {
            shared[path] = digestOf(target);
        }
    }
}

bool isAFullCopy(const Configuration& configuration, const std::string& profile) {
    return !configuration.shares(profile) &&
           !configuration.valuesOfProfile(profile).contains(key::kProfileShares.name);
}

bool isSound(const Configuration& configuration, const Path& file) {
    return std::ranges::count(configuration.faultyFiles(), file, &SettingsFile::path) == 0;
}

}  // namespace

void migrateProfiles(Configuration& configuration, Warnings& warnings) {
    const ConfigFolder& folder = configuration.folder();
    std::map<std::string, Digests> packs;
    for (const std::string& profile : subfolderNames(folder.profiles())) {
        if (isAFullCopy(configuration, profile) && isSound(configuration, folder.settings()) &&
            isSound(configuration, folder.profile(profile) / "settings.json")) {
            packs[profile] = digestsOf(folder.motions(profile));
        }
    }
    if (packs.empty()) {
        return;
    }
    const auto attempt = [&](const std::function<void()>& work) {
        try {
            work();
        } catch (const UserError& error) {
            warnings.push_back(
                fmt::format("A profile does not share your settings yet: {}", error.what()));
        }
    };
    Digests shared = digestsOf(folder.motions(kDefaultProfile));
    attempt([&] { shareCommonMotions(configuration, packs, shared); });
    for (const auto& pack : packs) {
        std::set<std::string> lacking;
        for (const auto& [path, digest] : shared) {
            if (!pack.second.contains(path)) {
                lacking.insert(path);
            }
        }
        attempt([&] { share(configuration, pack.first, pack.second, shared, lacking); });
    }
}

void shareImportedProfile(Configuration& configuration, const std::string& profile) {
    const ConfigFolder& folder = configuration.folder();
    share(configuration, profile, digestsOf(folder.motions(profile)),
          digestsOf(folder.motions(kDefaultProfile)), {});
}

}  // namespace facewire
