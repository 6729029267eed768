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
    SettingValues sound = checked(values);
    if (const auto profile = sound.extract(std::string(kProfile))) {
        change(findSetting(kProfile), profile.mapped());
        resolve();
    }
    for (const auto& [key, value] : sound) {
        const SettingValues brought = key == kScene         ? valuesOfScene(formatValue(value))
                                      : key == kPersonality ? personalityValues(formatValue(value))
                                                            : SettingValues();
        for (const auto& entry : brought) {
            change(findSetting(entry.first), std::nullopt);
        }
    }
    for (const auto& [key, value] : sound) {
        change(findSetting(key), value);
    }
    resolve();
}

void Configuration::reset(std::string_view key) {
    change(findSetting(key), std::nullopt);
    resolve();
}

void Configuration::apply(const SettingsChange& wanted) {
    // A change with a mistake in it is refused whole.
    const SettingValues sound = checked(wanted.values);
    std::ranges::for_each(wanted.resets, findSetting);
    for (const std::string& key : wanted.resets) {
        const Setting& setting = findSetting(key);
        change(setting, std::nullopt);
        if (setting.key == kProfile) {
            resolve();
        }
    }
    set(sound);
}

bool Configuration::refresh() {
    bool changed = main_.refresh(warnings_);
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

void Configuration::save(Patience patience) {
    // One file that cannot be saved must not hold back the others.
    std::exception_ptr failure;
    const auto saveOne = [&](SettingsFile& file) {
        try {
            file.save(patience);
        } catch (const UserError&) {
            failure = std::current_exception();
        }
    };
    for (auto& [name, file] : profiles_) {
        saveOne(file);
    }
    saveOne(main_);
    if (failure) {
        std::rethrow_exception(failure);
    }
}

std::vector<const SettingsFile*> Configuration::faultyFiles() const {
    std::vector<const SettingsFile*> files{&main_};
    for (const auto& [name, file] : profiles_) {
        files.push_back(&file);
    }
    std::erase_if(files, [](const SettingsFile* file) { return !file->fault(); });
    return files;
}

void Configuration::restore() {
    refresh();
    for (auto& [name, file] : profiles_) {
        file.setAsideIfDamaged(warnings_);
    }
    main_.setAsideIfDamaged(warnings_);
    save();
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
    profileFile(name).save();
}

SettingValues Configuration::profileValues() const {
    const auto file = profiles_.find(settings_.profile);
    return inScope((file == profiles_.end() ? main_ : file->second).values(),
                   Setting::Scope::Profile);
}

SettingValues Configuration::valuesOfProfile(const std::string& name) {
    return inScope(profileFile(name).values(), Setting::Scope::Profile);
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

SettingValues Configuration::checked(const SettingValues& values) const {
    SettingValues sound;
    for (const auto& [key, value] : values) {
        const Setting& setting = findSetting(key);
        const bool isName = setting.key == kProfile || setting.key == kScene;
        sound[setting.key] = isName ? known(setting, value) : setting.checked(value);
    }
    return sound;
}

SettingValues Configuration::valuesOfScene(const std::string& scene) {
    SettingValues values =
        scenes_.try_emplace(scene, folder_.scene(scene) / "settings.json", warnings_)
            .first->second.values();
    values.merge(builtInSceneValues(scene));
    return inScope(std::move(values), Setting::Scope::Profile);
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
        if (unknownNames_.insert(error.cause()).second) {
            warnings_.emplace_back(error.what());
        }
        return formatValue(setting.defaultValue());
    }
}

void Configuration::resolve() {
    const std::string profile = knownOrDefault(findSetting(kProfile), ownValues());
    profileFile(profile);
    settings_.profile = profile;

    const SettingValues own = ownValues();
    const std::string scene = knownOrDefault(findSetting(kScene), own);
    const SettingValues ofScene = valuesOfScene(scene);
    Settings resolved;
    applyValues(ofScene, resolved);
    applyValues(own, resolved);

    // The personality lies lowest, but the layers above it choose it.
    const std::string personality = formatValue(findSetting(kPersonality).get(resolved));
    applyValues(personalityValues(personality), resolved);
    applyValues(ofScene, resolved);
    applyValues(own, resolved);
    resolved.profile = profile;
    resolved.idle.scene = scene;
    settings_ = std::move(resolved);
}

}  // namespace facewire
