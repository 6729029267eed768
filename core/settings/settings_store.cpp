#include "core/settings/settings_store.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <algorithm>
#include <utility>

#include "core/settings/folder_moves.h"
#include "core/settings/keys.h"
#include "core/settings/settings.h"

namespace facewire {
namespace {

bool isReadyToSave(const SettingsFile& file) {
    const QFileInfo info(qtPath(file.path()));
    return file.hasUnsaved() && !file.fault() && (info.isWritable() || !info.exists());
}

// Before this Facewire saves anything over what another one left as it crashed.
void takeBackAnothersChange(const ConfigFolder& folder) {
    try {
        takeBackUnfinishedChange(folder, std::chrono::milliseconds(0));
    } catch (const UserError&) {
        return;  // It is still under way.
    }
}

}  // namespace

SettingsStore::SettingsStore(ConfigFolder folder, const std::vector<std::string>& standingAlone)
    : folder_(std::move(folder)),
      avatars_(folder_, warnings_),
      profilesStamp_(stampOf(folder_.profiles())) {
    for (const std::string& profile : standingAlone) {
        standingAlone_.insert(folder_.profile(profile));
    }
}

std::vector<std::string> SettingsStore::profileNames() const {
    const std::vector<std::string> folders = subfolderNames(folder_.profiles());
    std::set<std::string> others(folders.begin(), folders.end());
    for (const auto& [id, entry] : avatars_.entries()) {
        others.insert(entry.profile);
    }
    others.erase(kDefaultProfile);
    std::vector<std::string> names{kDefaultProfile};
    names.insert(names.end(), others.begin(), others.end());
    return names;
}

std::vector<std::string> SettingsStore::storedProfileNames() const {
    std::vector<std::string> names = subfolderNames(folder_.profiles());
    std::erase(names, kDefaultProfile);
    names.insert(names.begin(), kDefaultProfile);
    return names;
}

const SettingsFile& SettingsStore::profileFile(const std::string& profile) const {
    return openProfile(profile);
}

const SettingValues& SettingsStore::sceneValues(const std::string& scene) const {
    const Path path = folder_.scene(scene) / "settings.json";
    return scenes_.try_emplace(scene, path, warnings_).first->second.values();
}

bool SettingsStore::shares(const std::string& profile) const {
    if (profile == kDefaultProfile) {
        return true;
    }
    if (const auto given = valueIn(profileFile(profile).values(), key::kProfileShares)) {
        return std::get<bool>(*given);
    }
    return !standingAlone_.contains(folder_.profile(profile));
}

void SettingsStore::change(const std::string& profile, const std::string& key,
                           const std::optional<SettingValue>& value) {
    SettingsFile& file = openProfile(profile);
    const bool hasContent = value || !file.values().empty();
    file.change(key, value);
    // A profile's file always says whether it shares. One that does not is from 0.1.
    if (profile != kDefaultProfile && hasContent &&
        !file.values().contains(key::kProfileShares.name) && shares(profile)) {
        file.change(key::kProfileShares, true);
    }
}

void SettingsStore::putAvatar(const std::string& id, const std::optional<AvatarEntry>& entry) {
    if (step_ != nullptr) {
        step_->protect(avatars_.path());
    }
    avatars_.put(id, entry);
}

Path SettingsStore::move(const Path& from, const Path& to) {
    return moveWithin(folder_, from, to, step_);
}

void SettingsStore::inOneStep(const std::function<void(WholeChange&)>& work,
                              std::chrono::milliseconds longestWait) {
    if (step_ != nullptr) {
        return work(*step_);
    }
    WholeChange change(folder_, longestWait);
    auto putBack = qScopeGuard([this, before = *this] { *this = before; });
    step_ = &change;
    work(change);
    change.commit();
    step_ = nullptr;
    putBack.dismiss();
}

void SettingsStore::followMove(const Path& from, const Path& to) {
    if (standingAlone_.contains(from)) {
        standingAlone_.erase(from);
        standingAlone_.insert(to);
    }
    std::erase_if(profiles_, [](const auto& entry) { return entry.first != kDefaultProfile; });
}

bool SettingsStore::refresh() {
    if (step_ == nullptr) {
        takeBackAnothersChange(folder_);
    }
    const FileStamp stamp = stampOf(folder_.profiles());
    bool changed = avatars_.refresh(warnings_) || stamp != profilesStamp_;
    profilesStamp_ = stamp;
    for (auto* files : {&profiles_, &scenes_}) {
        for (auto& [name, file] : *files) {
            changed = file.refresh(warnings_) || changed;
        }
    }
    return changed;
}

void SettingsStore::save(std::chrono::milliseconds longestWait) {
    const auto isReady = [](const auto& entry) { return isReadyToSave(entry.second); };
    if (std::ranges::count_if(profiles_, isReady) > 1) {
        const auto saveAll = [&](WholeChange& /*change*/) {
            for (auto& [name, file] : profiles_) {
                if (isReadyToSave(file)) {
                    saveFile(file, longestWait);
                }
            }
        };
        inOneStep(saveAll, longestWait);
    }
    // A file that is damaged or read-only must not hold back the others.
    std::exception_ptr failure;
    for (auto& [name, file] : profiles_) {
        try {
            saveFile(file, longestWait);
        } catch (const UserError&) {
            failure = std::current_exception();
        }
    }
    avatars_.keepGoodCopy();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

void SettingsStore::saveProfile(const std::string& profile, std::chrono::milliseconds longestWait) {
    saveFile(openProfile(profile), longestWait);
}

void SettingsStore::saveFile(SettingsFile& file, std::chrono::milliseconds longestWait) {
    if (step_ != nullptr && file.hasUnsaved()) {
        step_->protect(file.path());
    }
    file.save(longestWait);
}

bool SettingsStore::hasUnsaved() const {
    return std::ranges::any_of(profiles_,
                               [](const auto& file) { return file.second.hasUnsaved(); });
}

std::vector<const SettingsFile*> SettingsStore::faultyFiles() const {
    std::vector<const SettingsFile*> files;
    for (const auto& [name, file] : profiles_) {
        if (file.fault()) {
            files.push_back(&file);
        }
    }
    return files;
}

void SettingsStore::setAsideDamagedFiles() {
    for (auto& [name, file] : profiles_) {
        file.setAsideIfDamaged(warnings_);
    }
}

void SettingsStore::warnOnce(const UserError& error) const {
    const bool isNew = warnedOf_.insert(error.cause()).second;
    if (isNew) {
        warnings_.push_back(error.phrase());
    }
}

Warnings SettingsStore::takeWarnings() {
    return std::exchange(warnings_, {});
}

SettingsFile& SettingsStore::openProfile(const std::string& profile) const {
    if (const auto found = profiles_.find(profile); found != profiles_.end()) {
        return found->second;
    }
    return profiles_.try_emplace(profile, folder_.settingsOf(profile), warnings_).first->second;
}

}  // namespace facewire
