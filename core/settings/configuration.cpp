#include "core/settings/configuration.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/catalogue.h"
#include "core/settings/presets.h"

namespace facewire {
namespace {

using Scope = Setting::Scope;

constexpr std::string_view kProfile = key::kProfile.name;
constexpr std::string_view kScene = key::kIdleScene.name;
constexpr std::string_view kPersonality = key::kIdlePersonality.name;

SettingValues without(SettingValues values, Scope scope) {
    std::erase_if(values,
                  [&](const auto& entry) { return findSetting(entry.first).scope == scope; });
    return values;
}

}  // namespace

Configuration::Configuration(Path root, SettingValues overrides)
    : folder_{std::move(root)}, overrides_(std::move(overrides)), avatars_(folder_, warnings_) {
    for (const std::string_view key : {kProfile, kScene}) {
        if (const auto given = overrides_.find(key); given != overrides_.end()) {
            given->second = known(findSetting(key), given->second);
        }
    }
    resolve();
}

SettingValue Configuration::value(std::string_view key) const {
    return findSetting(key).get(settings_);
}

bool Configuration::isChanged(std::string_view key) const {
    if (isOverridden(key)) {
        return true;
    }
    const std::string owner = ownerOf(findSetting(key), Reach::Usual);
    return profileFile(owner).values().contains(key);
}

bool Configuration::isAvatarsOwn(std::string_view key) const {
    return settings_.profile != kDefaultProfile && findSetting(key).scope == Scope::Person &&
           profileFile(settings_.profile).values().contains(key);
}

bool Configuration::refresh() {
    bool changed = avatars_.refresh(warnings_);
    for (auto* files : {&profiles_, &scenes_}) {
        for (auto& [name, file] : *files) {
            changed = file.refresh(warnings_) || changed;
        }
    }
    if (changed) {
        resolve();
    }
    return changed;
}

void Configuration::save(std::chrono::milliseconds longestWait) {
    // One file that cannot be saved must not hold back the others.
    std::exception_ptr failure;
    for (auto& [name, file] : profiles_) {
        try {
            file.save(longestWait);
        } catch (const UserError&) {
            failure = std::current_exception();
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

bool Configuration::hasUnsaved() const {
    return std::ranges::any_of(profiles_,
                               [](const auto& file) { return file.second.hasUnsaved(); });
}

std::vector<const SettingsFile*> Configuration::faultyFiles() const {
    std::vector<const SettingsFile*> files;
    for (const auto& [name, file] : profiles_) {
        if (file.fault()) {
            files.push_back(&file);
        }
    }
    return files;
}

void Configuration::restore() {
    refresh();
    for (auto& [name, file] : profiles_) {
        file.setAsideIfDamaged(warnings_);
    }
    save();
}

std::vector<std::string> Configuration::profileNames() const {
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

bool Configuration::shares(const std::string& profile) const {
    if (profile == kDefaultProfile) {
        return true;
    }
    const SettingValues& own = profileFile(profile).values();
    if (const auto mark = own.find(key::kProfileShares.name); mark != own.end()) {
        return std::get<bool>(mark->second);
    }
    return !isPresent(folder_.profile(profile)) ||
           std::ranges::any_of(avatars_.entries(), [&](const auto& avatar) {
               return avatar.second.profile == profile && avatar.second.shares;
           });
}

SettingValues Configuration::valuesOfProfile(const std::string& name) const {
    return without(profileFile(name).values(), Scope::Machine);
}

SettingValues Configuration::profileValues() const {
    SettingValues own = valuesOfProfile(settings_.profile);
    return settings_.sharing.shares ? withShared(std::move(own)) : own;
}

Settings Configuration::settingsWith(const SettingValues& own, bool sharing) const {
    return layered(sharing ? withShared(own) : own);
}

SettingsFile& Configuration::profileFile(const std::string& name) const {
    auto found = profiles_.find(name);
    if (found == profiles_.end()) {
        const Path path =
            name == kDefaultProfile ? folder_.settings() : folder_.profile(name) / "settings.json";
        found = profiles_.try_emplace(name, path, warnings_).first;
    }
    return found->second;
}

// A personality or a scene that was chosen for one avatar is not hidden by the shared rates.
SettingValues Configuration::withShared(SettingValues own) const {
    SettingValues shared = without(valuesOfProfile(kDefaultProfile), Scope::Avatar);
    for (const auto& [key, value] : own) {
        for (const auto& brought : broughtBy(key, value)) {
            shared.erase(brought.first);
        }
    }
    own.merge(shared);
    return own;
}

SettingValues Configuration::ownValues() const {
    SettingValues values = overrides_;
    values.merge(profileValues());
    values.merge(
        without(without(profileFile(kDefaultProfile).values(), Scope::Person), Scope::Avatar));
    return values;
}

SettingValues Configuration::checked(const SettingValues& values) const {
    SettingValues sound;
    for (const auto& [key, value] : values) {
        const Setting& setting = findSetting(key);
        const bool isName = setting.key == kProfile || setting.key == kScene;
        sound[setting.key] = isName ? known(setting, value) : setting.checked(value);
    }
    return sound;
}

SettingValues Configuration::broughtBy(const std::string& key, const SettingValue& value) const {
    if (key == kPersonality) {
        return personalityValues(formatValue(value));
    }
    if (key != kScene) {
        return {};
    }
    const std::string scene = knownOrDefault(findSetting(kScene), {{key, value}});
    SettingValues values =
        scenes_.try_emplace(scene, folder_.scene(scene) / "settings.json", warnings_)
            .first->second.values();
    values.merge(builtInSceneValues(scene));
    return without(std::move(values), Scope::Machine);
}

std::string Configuration::known(const Setting& setting, const SettingValue& name) const {
    Setting amongNames = setting;
    amongNames.kind = Setting::Kind::Choice;
    amongNames.choices = setting.key == kProfile ? profileNames() : sceneNames(folder_);
    return formatValue(amongNames.checked(name));
}

std::string Configuration::knownOrDefault(const Setting& setting,
                                          const SettingValues& values) const {
    const auto given = values.find(setting.key);
    try {
        return given == values.end() ? formatValue(setting.defaultValue())
                                     : known(setting, given->second);
    } catch (const UserError& error) {
        if (unknownNames_.insert(error.cause()).second) {
            warnings_.emplace_back(error.what());
        }
        return formatValue(setting.defaultValue());
    }
}

Settings Configuration::layered(const SettingValues& own) const {
    const std::string scene = knownOrDefault(findSetting(kScene), own);
    const SettingValues ofScene = broughtBy(key::kIdleScene, scene);
    Settings resolved;
    applyValues(ofScene, resolved);
    applyValues(own, resolved);

    // The personality lies lowest, but the layers above it choose it.
    applyValues(broughtBy(key::kIdlePersonality, findSetting(kPersonality).get(resolved)),
                resolved);
    applyValues(ofScene, resolved);
    applyValues(own, resolved);
    resolved.idle.scene = scene;
    return resolved;
}

void Configuration::resolve() {
    const std::string profile =
        knownOrDefault(findSetting(kProfile),
                       isOverridden(kProfile) ? overrides_ : profileFile(kDefaultProfile).values());
    const bool sharing = shares(profile);
    settings_.profile = profile;
    settings_.sharing.shares = sharing;
    settings_ = layered(ownValues());
    settings_.profile = profile;
    settings_.sharing.shares = sharing;
}

}  // namespace facewire
