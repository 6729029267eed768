// How a Configuration changes. configuration.cpp has how its layers are read.
#include <QScopeGuard>
#include <algorithm>

#include "core/base/user_error.h"
#include "core/settings/catalogue.h"
#include "core/settings/configuration.h"

namespace facewire {
namespace {

constexpr std::chrono::milliseconds kWaitBeforeAMove{1000};

}  // namespace

void Configuration::set(std::string_view key, const SettingValue& value) {
    set({{std::string(key), value}});
}

void Configuration::check(const SettingsChange& wanted) const {
    checked(wanted.values);
    std::ranges::for_each(wanted.resets, findSetting);
}

void Configuration::apply(const SettingsChange& wanted) {
    // A change with a mistake in it is refused whole.
    check(wanted);
    SettingValues sound = checked(wanted.values);
    // Whoever names a profile means that one.
    const auto profile = sound.extract(key::kProfile);
    const Reach reach = profile || isOverridden(key::kProfile) ? Reach::ThisAvatar : wanted.reach;

    for (const std::string& key : wanted.resets) {
        const Setting& setting = findSetting(key);
        change(setting, std::nullopt, reach);
        if (setting.key == key::kProfile.name) {
            resolve();
        }
    }
    if (profile) {
        change(findSetting(key::kProfile), profile.mapped(), reach);
        resolve();
    }
    for (const auto& [key, value] : wanted.keepsTuning ? SettingValues() : sound) {
        clearBrought(key, value, reach);
    }
    for (const auto& [key, value] : sound) {
        change(findSetting(key), value, reach);
    }
    resolve();
}

void Configuration::perform(const Edits& edits) {
    std::optional<Edits> outer = std::exchange(recorded_, Edits());
    const auto finish = qScopeGuard([&] {
        recorded_ = std::move(outer);
        resolve();
    });
    try {
        std::ranges::for_each(edits, [this](const Edit& edit) { make(edit); });
    } catch (const UserError&) {
        std::ranges::for_each(reversed(*recorded_), [this](const Edit& edit) { make(edit); });
        throw;
    }
    if (outer) {
        outer->insert(outer->end(), recorded_->begin(), recorded_->end());
    }
}

Edits Configuration::record(const std::function<void()>& work) {
    const auto finish = qScopeGuard([this] { recorded_.reset(); });
    const Edits& edits = recorded_.emplace();
    work();
    return edits;
}

void Configuration::noteCreation(const Path& path) {
    if (recorded_) {
        recorded_->emplace_back(PlaceEdit{folder_.deleted() / path.filename(), path});
    }
}

void Configuration::change(const Setting& setting, const std::optional<SettingValue>& value,
                           Reach reach) {
    if (isOverridden(setting.key)) {
        make(OverrideEdit{setting.key, {}, std::nullopt});
    }
    make(ValueEdit{ownerOf(setting, reach), setting.key, {}, value});
}

void Configuration::clearBrought(const std::string& key, const SettingValue& value, Reach reach) {
    const bool isForAll = ownerOf(findSetting(key), reach) == kDefaultProfile;
    for (const auto& brought : broughtBy(key, value)) {
        const Setting& setting = findSetting(brought.first);
        change(setting, std::nullopt, Reach::ThisAvatar);
        if (isForAll) {
            change(setting, std::nullopt, Reach::Usual);
        }
    }
}

std::string Configuration::ownerOf(const Setting& setting, Reach reach) const {
    const bool isOwn = setting.scope == Setting::Scope::Avatar || reach == Reach::ThisAvatar ||
                       !settings_.sharing.shares || isAvatarsOwn(setting.key);
    return setting.scope != Setting::Scope::Machine && isOwn ? settings_.profile : kDefaultProfile;
}

// What is recorded has the state that it truly replaced.
void Configuration::make(const Edit& edit) {
    Edit made = edit;
    if (auto* value = std::get_if<ValueEdit>(&made)) {
        value->before = valueIn(profileFile(value->profile).values(), value->key);
        makeValueEdit(*value);
    } else if (auto* given = std::get_if<OverrideEdit>(&made)) {
        given->before = valueIn(overrides_, given->key);
        overrides_.erase(given->key);
        if (given->after) {
            overrides_[given->key] = *given->after;
        }
    } else if (auto* avatar = std::get_if<AvatarEdit>(&made)) {
        avatar->before = avatars_.find(avatar->id);
        avatars_.put(avatar->id, avatar->after);
    } else if (auto* place = std::get_if<PlaceEdit>(&made)) {
        place->after = makePlaceEdit(*place);
    }
    if (recorded_ && std::visit([](const auto& one) { return one.before != one.after; }, made)) {
        recorded_->push_back(std::move(made));
    }
}

void Configuration::makeValueEdit(const ValueEdit& edit) {
    SettingsFile& file = profileFile(edit.profile);
    // Without its mark, a new folder would be taken for one from before profiles shared.
    if (edit.profile != kDefaultProfile && edit.after &&
        !file.values().contains(key::kProfileShares.name) && shares(edit.profile)) {
        file.change(key::kProfileShares, true);
    }
    file.change(edit.key, edit.after);
}

Path Configuration::makePlaceEdit(const PlaceEdit& edit) {
    save(kWaitBeforeAMove);
    Path target =
        edit.after.parent_path() == folder_.deleted() ? unusedPath(edit.after) : edit.after;
    if (!isPresent(edit.before)) {
        return target;  // A profile in which nothing was changed has no folder.
    }
    createFolders(target.parent_path());
    std::error_code error;
    // What comes back from there may find a newer folder of its name, which then takes its place.
    if (edit.before.parent_path() == folder_.deleted() && isPresent(target)) {
        std::filesystem::rename(target, unusedPath(folder_.deleted() / target.filename()), error);
    }
    if (isPresent(target) && !std::filesystem::equivalent(edit.before, target, error)) {
        error = std::make_error_code(std::errc::file_exists);
    } else {
        std::filesystem::rename(edit.before, target, error);
    }
    if (error) {
        throw UserError(
            Phrase::tr("Cannot move {0} to {1}: {2}.")
                .with(describe(edit.before), describe(target), error.message()),
            Phrase::tr("Close the program that has it open, and check that the name is free."));
    }
    std::erase_if(profiles_, [](const auto& entry) { return entry.first != kDefaultProfile; });
    return target;
}

}  // namespace facewire
