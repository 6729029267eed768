#include "core/settings/configuration.h"

#include <QScopeGuard>
#include <algorithm>

#include "core/settings/actions/hotkeys.h"
#include "core/settings/avatar_migration.h"
#include "core/settings/catalogue.h"
#include "core/settings/layers.h"
#include "core/settings/profile_migration.h"

namespace facewire {

Configuration::Configuration(Path root, SettingValues overrides)
    : store_(openMigrated(ConfigFolder{std::move(root)})) {
    migrateAvatars(store_);
    for (const std::string_view key : {key::kProfile.name, key::kIdleScene.name}) {
        if (const auto given = overrides.find(key); given != overrides.end()) {
            given->second = checkedIn(store_, findSetting(key), given->second);
        }
    }
    store_.overrides() = std::move(overrides);
    settings_ = settingsInForce(store_);
}

SettingValue Configuration::value(std::string_view key) const {
    return findSetting(key).get(settings_);
}

Settings Configuration::settingsOf(const std::string& profile) const {
    return settingsOfProfile(store_, profile, store_.overrides());
}

SettingValues Configuration::valuesOfProfile(const std::string& name) const {
    return savedInProfile(store_, name);
}

bool Configuration::isChanged(std::string_view key) const {
    return isOverridden(key) ||
           store_.profileFile(ownerOf(findSetting(key), Reach::Usual)).values().contains(key);
}

bool Configuration::isAvatarsOwn(std::string_view key) const {
    return settings_.profile != kDefaultProfile &&
           findSetting(key).scope == Setting::Scope::Person &&
           store_.profileFile(settings_.profile).values().contains(key);
}

void Configuration::set(std::string_view key, const SettingValue& value) {
    set({{std::string(key), value}});
}

void Configuration::apply(const SettingsChange& wanted) {
    // A change with a mistake in it is refused whole.
    check(wanted);
    if (!wanted.profile.empty()) {
        return applyToProfile(wanted);
    }
    SettingValues sound = checked(wanted.values);
    // Whoever names a profile means that one.
    const auto profile = sound.extract(key::kProfile);
    const Reach reach = profile || isOverridden(key::kProfile) ? Reach::ThisAvatar : wanted.reach;

    for (const std::string& key : wanted.resets) {
        const Setting& setting = findSetting(key);
        change(setting, std::nullopt, reach);
        if (setting.key == key::kProfile.name) {
            settings_ = settingsInForce(store_);
        }
    }
    if (profile) {
        change(findSetting(key::kProfile), profile.mapped(), reach);
        settings_ = settingsInForce(store_);
    }
    for (const auto& [key, value] : sound) {
        keepTuning(key, value, reach);
    }
    for (const auto& [key, value] : sound) {
        change(findSetting(key), value, reach);
    }
    settings_ = settingsInForce(store_);
}

void Configuration::check(const SettingsChange& wanted) const {
    const SettingValues sound = checked(wanted.values);
    if (const std::optional<SettingValue> hotkeys = valueIn(sound, key::kHotkeys)) {
        refuseReservedKeys(formatValue(*hotkeys), settings_.show.hotkeys);
    }
    std::ranges::for_each(wanted.resets, findSetting);
}

void Configuration::perform(const Edits& edits) {
    const auto finish = qScopeGuard([this] { settings_ = settingsInForce(store_); });
    const auto isWrittenAtOnce = [](const Edit& edit) {
        return std::holds_alternative<AvatarEdit>(edit) || std::holds_alternative<PlaceEdit>(edit);
    };
    if (edits.size() > 1 && std::ranges::any_of(edits, isWrittenAtOnce)) {
        inOneStep(
            [&](WholeChange& /*change*/) { editor_.perform(edits, store_, [this] { save(); }); });
    } else {
        editor_.perform(edits, store_);
    }
}

void Configuration::inOneStep(const std::function<void(WholeChange&)>& work) {
    const auto finish = qScopeGuard([this] { settings_ = settingsInForce(store_); });
    store_.inOneStep(work);
}

void Configuration::saveInProfile(const std::string& profile, const SettingValues& values) {
    SettingEdits stored;
    for (const auto& [key, value] : checked(values)) {
        const Setting& setting = findSetting(key);
        const bool isUsual =
            setting.scope == Setting::Scope::Avatar && value == setting.defaultValue();
        stored[key] = isUsual ? std::nullopt : std::optional(value);
    }
    const auto finish = qScopeGuard([this] { settings_ = settingsInForce(store_); });
    if (profile != kDefaultProfile && !isPresent(folder().profile(profile))) {
        return createProfileFolder(profile, stored);
    }
    Edits edits;
    for (const auto& [key, value] : stored) {
        edits.emplace_back(ValueEdit{profile, key, {}, value});
    }
    editor_.perform(edits, store_, [&] { store_.saveProfile(profile, kWaitForOtherSaves); });
}

void Configuration::noteCreation(const Path& path) {
    editor_.note(PlaceEdit{folder().deleted() / path.filename(), path});
}

bool Configuration::refresh() {
    const bool changed = store_.refresh();
    if (changed) {
        settings_ = settingsInForce(store_);
    }
    return changed;
}

void Configuration::save(std::chrono::milliseconds longestWait) {
    store_.save(longestWait);
}

void Configuration::restore() {
    refresh();
    store_.setAsideDamagedFiles();
    save();
}

void Configuration::applyToProfile(const SettingsChange& wanted) {
    const std::string profile =
        formatValue(checkedIn(store_, findSetting(key::kProfile), wanted.profile));
    Edits edits;
    const auto add = [&](const Setting& setting, const std::optional<SettingValue>& value) {
        const bool isOfThisPc = setting.scope == Setting::Scope::Machine;
        edits.emplace_back(OverrideEdit{setting.key, {}, std::nullopt});
        edits.emplace_back(
            ValueEdit{isOfThisPc ? kDefaultProfile : profile, setting.key, {}, value});
    };
    for (const std::string& key : wanted.resets) {
        add(findSetting(key), std::nullopt);
    }
    for (const auto& [key, value] : checked(wanted.values)) {
        add(findSetting(key), value);
    }
    perform(edits);
}

// It is filled under a name that no profile can have, and then takes its own.
void Configuration::createProfileFolder(const std::string& profile, const SettingEdits& values) {
    const Path draft = folder().profiles() / pathFromUtf8(".new-" + profile);
    const auto clearDraft = [&] {
        std::error_code ignored;
        std::filesystem::remove_all(draft, ignored);
    };
    clearDraft();
    const auto finish = qScopeGuard(clearDraft);
    Warnings ofANewFile;
    SettingsFile file(draft / "settings.json", ofANewFile);
    file.change(key::kProfileShares, true);
    for (const auto& [key, value] : values) {
        file.change(key, value);
    }
    file.save();
    noteCreation(store_.move(draft, folder().profile(profile)));
    store_.refresh();
}

SettingValues Configuration::checked(const SettingValues& values) const {
    SettingValues sound;
    for (const auto& [key, value] : values) {
        const Setting& setting = findSetting(key);
        sound[setting.key] = checkedIn(store_, setting, value);
    }
    return sound;
}

// The profile whose file takes a change of this setting.
std::string Configuration::ownerOf(const Setting& setting, Reach reach) const {
    const bool isOwn =
        setting.scope == Setting::Scope::Avatar || reach == Reach::ThisAvatar ||
        !settings_.sharing.shares || isAvatarsOwn(setting.key) ||
        broughtByAny(store_, store_.profileFile(settings_.profile).values()).contains(setting.key);
    return setting.scope != Setting::Scope::Machine && isOwn ? settings_.profile : kDefaultProfile;
}

void Configuration::change(const Setting& setting, const std::optional<SettingValue>& value,
                           Reach reach) {
    editor_.perform({OverrideEdit{setting.key, {}, std::nullopt},
                     ValueEdit{ownerOf(setting, reach), setting.key, {}, value}},
                    store_);
}

// One avatar's own personality or scene lies over the shared values, so the avatar takes those
// along.
void Configuration::keepTuning(const std::string& key, const SettingValue& value, Reach reach) {
    if (ownerOf(findSetting(key), reach) == kDefaultProfile) {
        return;
    }
    for (const auto& brought : broughtBy(store_, key, value)) {
        if (const auto tuned = valueIn(savedForProfile(store_, settings_.profile), brought.first)) {
            editor_.perform({ValueEdit{settings_.profile, brought.first, {}, tuned}}, store_);
        }
    }
}

}  // namespace facewire
