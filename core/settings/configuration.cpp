#include "core/settings/configuration.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/catalogue.h"
#include "core/settings/presets.h"

namespace facewire {
namespace {

constexpr std::string_view kProfile = key::kProfile.name;
constexpr std::string_view kScene = key::kIdleScene.name;
constexpr std::string_view kPersonality = key::kIdlePersonality.name;

SettingValues inScope(SettingValues values, Setting::Scope scope) {
    std::erase_if(values,
                  [&](const auto& entry) { return findSetting(entry.first).scope != scope; });
    return values;
}

}  // namespace

Configuration::Configuration(Path root, SettingValues overrides)
    : folder_{std::move(root)},
      overrides_(std::move(overrides)),
      main_(folder_.settings(), warnings_) {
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
    return ownValues().contains(key);
}

void Configuration::set(std::string_view key, const SettingValue& value) {
    set({{std::string(key), value}});
}

void Configuration::set(const SettingValues& values) {
    SettingValues checked;
    for (const auto& [key, value] : values) {
        const Setting& setting = findSetting(key);
        const bool isName = setting.key == kProfile || setting.key == kScene;
        checked[setting.key] = isName ? known(setting, value) : setting.checked(value);
    }
    if (const auto profile = checked.extract(std::string(kProfile))) {
        change(findSetting(kProfile), profile.mapped());
        resolve();
    }
    for (const auto& [key, value] : checked) {
        const SettingValues brought = key == kScene         ? valuesOfScene(formatValue(value))
                                      : key == kPersonality ? personalityValues(formatValue(value))
                                                            : SettingValues();
        for (const auto& entry : brought) {
            change(findSetting(entry.first), std::nullopt);
        }
    }
    for (const auto& [key, value] : checked) {
        change(findSetting(key), value);
    }
    resolve();
}

void Configuration::reset(std::string_view key) {
    change(findSetting(key), std::nullopt);
    resolve();
}

void Configuration::save() {
    for (auto& [name, file] : profiles_) {
        file.save(warnings_);
    }
    main_.save(warnings_);
}

std::vector<std::string> Configuration::profileNames() const {
    std::vector<std::string> names = subfolderNames(folder_.profiles());
    std::erase(names, kDefaultProfile);
    names.insert(names.begin(), kDefaultProfile);
    return names;
}

void Configuration::createProfile(const std::string& name) {
    const Path folder = folder_.profile(name);
    for (const std::string& existing : profileNames()) {
        if (equalsIgnoringCase(existing, name)) {
            throw UserError(fmt::format("There is already a profile {}.", inQuotes(existing)),
                            "Choose another name.");
        }
    }
    createFolders(folder);
    profiles_.erase(name);
    for (const auto& [key, value] : profileValues()) {
        profileFile(name).change(key, value);
    }
    profileFile(name).save(warnings_);
}

SettingValues Configuration::profileValues() const {
    const auto file = profiles_.find(settings_.profile);
    return inScope((file == profiles_.end() ? main_ : file->second).values(),
                   Setting::Scope::Profile);
}

void Configuration::change(const Setting& setting, const std::optional<SettingValue>& value) {
    overrides_.erase(setting.key);
    fileFor(setting).change(setting.key, value);
}

SettingsFile& Configuration::fileFor(const Setting& setting) {
    return setting.scope == Setting::Scope::Machine ? main_ : profileFile(settings_.profile);
}

SettingsFile& Configuration::profileFile(const std::string& name) {
    if (name == kDefaultProfile) {
        return main_;
    }
    return profiles_.try_emplace(name, folder_.profile(name) / "settings.json", warnings_)
        .first->second;
}

SettingValues Configuration::ownValues() const {
    SettingValues values = overrides_;
    values.merge(profileValues());
    values.merge(inScope(main_.values(), Setting::Scope::Machine));
    return values;
}

const SettingValues& Configuration::valuesOfScene(const std::string& scene) {
    if (!scenes_.contains(scene)) {
        scenes_[scene] = inScope(sceneValues(folder_, scene, warnings_), Setting::Scope::Profile);
    }
    return scenes_[scene];
}

std::string Configuration::known(const Setting& setting, const SettingValue& name) const {
    Setting amongNames = setting;
    amongNames.kind = Setting::Kind::Choice;
    amongNames.choices = setting.key == kProfile ? profileNames() : sceneNames(folder_);
    return formatValue(amongNames.checked(name));
}

std::string Configuration::knownOrDefault(const Setting& setting, const SettingValues& values) {
    const auto given = values.find(setting.key);
    try {
        return given == values.end() ? formatValue(setting.defaultValue())
                                     : known(setting, given->second);
    } catch (const UserError& error) {
        warnings_.emplace_back(error.what());
        change(setting, std::nullopt);
        return formatValue(setting.defaultValue());
    }
}

void Configuration::resolve() {
    const std::string profile = knownOrDefault(findSetting(kProfile), ownValues());
    profileFile(profile);
    settings_.profile = profile;

    const SettingValues own = ownValues();
    const std::string scene = knownOrDefault(findSetting(kScene), own);
    Settings resolved;
    applyValues(valuesOfScene(scene), resolved);
    applyValues(own, resolved);

    // The personality lies lowest, but the layers above it choose it.
    const std::string personality = formatValue(findSetting(kPersonality).get(resolved));
    applyValues(personalityValues(personality), resolved);
    applyValues(valuesOfScene(scene), resolved);
    applyValues(own, resolved);
    resolved.profile = profile;
    resolved.idle.scene = scene;
    settings_ = std::move(resolved);
}

}  // namespace facewire
