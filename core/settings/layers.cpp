#include "core/settings/layers.h"

#include <algorithm>

#include "core/settings/catalogue.h"
#include "core/settings/presets.h"

namespace facewire {
namespace {

SettingValues without(SettingValues values, Setting::Scope scope) {
    std::erase_if(values,
                  [&](const auto& entry) { return findSetting(entry.first).scope == scope; });
    return values;
}

SettingValues ofThisPc(const SettingsStore& store) {
    const SettingValues& ofDefault = store.profileFile(kDefaultProfile).values();
    return without(without(ofDefault, Setting::Scope::Person), Setting::Scope::Avatar);
}

// A profile keeps its folder's name when its avatar is renamed, and answers to both.
SettingValue profileCalled(const SettingsStore& store, const SettingValue& value,
                           const std::vector<std::string>& profiles) {
    const std::string name = formatValue(value);
    if (std::ranges::count(profiles, name) > 0) {
        return value;
    }
    for (const std::string& profile : store.storedProfileNames()) {
        const auto own = valueIn(store.profileFile(profile).values(), key::kAvatarName);
        if (own && isSameFolderName(formatValue(*own), name)) {
            return profile;
        }
    }
    return value;
}

// The profile or the scene that `values` name. One that is gone gets a warning.
std::string nameOrDefault(const SettingsStore& store, std::string_view key,
                          const SettingValues& values) {
    const Setting& setting = findSetting(key);
    try {
        if (const std::optional<SettingValue> given = valueIn(values, key)) {
            return formatValue(checkedIn(store, setting, *given));
        }
    } catch (const UserError& error) {
        store.warnOnce(error);
    }
    return formatValue(setting.defaultValue());
}

}  // namespace

Settings settingsInForce(const SettingsStore& store) {
    SettingValues values = store.overrides();
    values.merge(ofThisPc(store));
    return settingsOfProfile(store, nameOrDefault(store, key::kProfile, values), store.overrides());
}

Settings settingsOfProfile(const SettingsStore& store, const std::string& profile,
                           SettingValues onTop) {
    onTop.merge(ofThisPc(store));
    onTop.merge(savedForProfile(store, profile));

    Settings settings = overPresets(store, onTop);
    settings.profile = profile;
    settings.sharing.shares = store.shares(profile);
    return settings;
}

SettingValues savedInProfile(const SettingsStore& store, const std::string& profile) {
    return without(store.profileFile(profile).values(), Setting::Scope::Machine);
}

SettingValues savedForProfile(const SettingsStore& store, const std::string& profile) {
    SettingValues own = savedInProfile(store, profile);
    return store.shares(profile) ? overShared(store, std::move(own)) : own;
}

SettingValues overShared(const SettingsStore& store, SettingValues own) {
    SettingValues shared = without(savedInProfile(store, kDefaultProfile), Setting::Scope::Avatar);
    // A personality or a scene that was chosen for one avatar is not hidden by the shared rates.
    for (const auto& brought : broughtByAny(store, own)) {
        shared.erase(brought.first);
    }
    own.merge(shared);
    return own;
}

Settings overPresets(const SettingsStore& store, const SettingValues& values) {
    const std::string scene = nameOrDefault(store, key::kIdleScene, values);
    const SettingValues ofScene = broughtBy(store, key::kIdleScene, scene);
    Settings settings;
    applyValues(ofScene, settings);
    applyValues(values, settings);

    // The personality lies lowest, but the layers above it choose it.
    const SettingValue personality = findSetting(key::kIdlePersonality).get(settings);
    applyValues(broughtBy(store, key::kIdlePersonality, personality), settings);
    applyValues(ofScene, settings);
    applyValues(values, settings);
    settings.idle.scene = scene;
    return settings;
}

SettingValues broughtBy(const SettingsStore& store, const std::string& key,
                        const SettingValue& value) {
    if (key == key::kIdlePersonality.name) {
        return personalityValues(formatValue(value));
    }
    if (key != key::kIdleScene.name) {
        return {};
    }
    const std::string scene = nameOrDefault(store, key, {{key, value}});
    SettingValues values = store.sceneValues(scene);
    values.merge(builtInSceneValues(scene));
    return without(std::move(values), Setting::Scope::Machine);
}

SettingValues broughtByAny(const SettingsStore& store, const SettingValues& values) {
    SettingValues brought;
    for (const std::string_view key : {key::kIdleScene.name, key::kIdlePersonality.name}) {
        if (const std::optional<SettingValue> chosen = valueIn(values, key)) {
            brought.merge(broughtBy(store, std::string(key), *chosen));
        }
    }
    return brought;
}

SettingValue checkedIn(const SettingsStore& store, const Setting& setting,
                       const SettingValue& value) {
    const bool isProfile = setting.key == key::kProfile.name;
    if (!isProfile && setting.key != key::kIdleScene.name) {
        return setting.checked(value);
    }
    Setting amongNames = setting;
    amongNames.kind = Setting::Kind::Choice;
    amongNames.choices = isProfile ? store.profileNames() : sceneNames(store.folder());
    return amongNames.checked(isProfile ? profileCalled(store, value, amongNames.choices) : value);
}

}  // namespace facewire
