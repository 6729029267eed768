#include "core/settings/profile_sharing.h"

#include <QCryptographicHash>
#include <QFile>
#include <algorithm>

#include "core/base/text.h"
#include "core/settings/catalogue.h"
#include "core/settings/layers.h"
#include "core/settings/motion_files.h"

namespace facewire {
namespace {

QByteArray digestOf(const Path& path) {
    QFile file(qtPath(path));
    QCryptographicHash hash(QCryptographicHash::Md5);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result() : QByteArray();
}

// "emote/wave.csv" and "emote/wave.json" are one motion.
bool hasTwin(const MotionDigests& own, const std::string& path) {
    const std::string stem = lowerCase(path.substr(0, path.rfind('.') + 1));
    return std::ranges::any_of(own, [&](const auto& other) {
        return other.first != path && lowerCase(other.first).starts_with(stem);
    });
}

}  // namespace

SettingValues differencesFromShared(const SettingsStore& store, const SettingValues& whole) {
    const Settings wanted = overPresets(store, whole);
    SettingValues kept = whole;
    std::erase_if(kept, [](const auto& entry) {
        return findSetting(entry.first).scope != Setting::Scope::Avatar;
    });
    const auto withKept = [&] { return overPresets(store, overShared(store, kept)); };
    const auto keepIfOther = [&](const Setting& setting, const Settings& got) {
        if (setting.get(got) != setting.get(wanted)) {
            kept[setting.key] = setting.get(wanted);
        }
    };
    // These bring other values, so they come first.
    for (const std::string_view key : {key::kIdleScene.name, key::kIdlePersonality.name}) {
        keepIfOther(findSetting(key), withKept());
    }
    const Settings got = withKept();
    for (const Setting& setting : allSettings()) {
        keepIfOther(setting, got);
    }
    return kept;
}

MotionDigests motionDigestsOf(const Path& pack) {
    MotionDigests digests;
    for (const auto& [path, file] : motionFilesOf(pack)) {
        digests[path] = digestOf(file);
    }
    return digests;
}

void removeCopiesOfShared(const ConfigFolder& folder, const std::string& profile) {
    const MotionDigests own = motionDigestsOf(folder.motions(profile));
    const MotionDigests shared = motionDigestsOf(folder.motions(kDefaultProfile));
    for (const auto& [path, digest] : own) {
        if (!digest.isEmpty() && shared.contains(path) && shared.at(path) == digest &&
            !hasTwin(own, path)) {
            std::error_code staysACopy;
            std::filesystem::remove(folder.motions(profile) / pathFromUtf8(path), staysACopy);
        }
    }
}

}  // namespace facewire
