#include "core/settings/storage/profiles.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/catalogue.h"
#include "core/settings/storage/avatars.h"
#include "core/settings/storage/layout_store.h"

namespace facewire {
namespace {

void addSwitch(Edits& edits, const std::string& profile) {
    edits.emplace_back(OverrideEdit{key::kProfile, {}, std::nullopt});
    edits.emplace_back(ValueEdit{kDefaultProfile, key::kProfile, {}, profile});
}

void addLink(Edits& edits, const Configuration& configuration, const std::string& id,
             const std::string& profile) {
    AvatarEntry entry = configuration.avatars().find(id).value_or(AvatarEntry());
    entry.profile = profile;
    entry.shares = true;
    edits.emplace_back(AvatarEdit{id, {}, entry});
}

void leaveDefault(Configuration& configuration, const std::string& worn) {
    const std::optional<AvatarEntry> avatar = configuration.avatars().find(worn);
    const bool isOneAvatar = hasSource(configuration, kDefaultProfile);
    if (!avatar && !isOneAvatar) {
        throw UserError(Phrase::tr("Facewire does not know which avatar you are wearing."),
                        Phrase::tr("Put it on in VRChat first, or add it to your avatars."));
    }
    const std::string name = freeProfileName(
        configuration, avatar ? avatar->name : avatarName(configuration, kDefaultProfile));
    const std::vector<std::string> ids = configuration.avatars().idsWith(kDefaultProfile);
    const SettingValues own = ownValuesOf(configuration, kDefaultProfile);
    SettingValues values = own;
    // Under a new name, an export would no longer replace the one that is in the Unity project.
    if (!LayoutStore(configuration.folder()).keptIds().empty()) {
        values[key::kAvatarUnityName] = unityNameFor(configuration, {kDefaultProfile});
    }
    configuration.saveInProfile(name, values);

    Edits edits;
    for (const std::string& id : isOneAvatar ? ids : std::vector{worn}) {
        addLink(edits, configuration, id, name);
    }
    if (isOneAvatar || ids.size() == 1) {
        for (const auto& [key, value] : own) {
            edits.emplace_back(ValueEdit{kDefaultProfile, key, {}, std::nullopt});
        }
    }
    addSwitch(edits, name);
    configuration.perform(edits);
}

}  // namespace

std::string freeProfileName(const Configuration& configuration, const std::string& avatarName) {
    return freeFolderName(avatarName, kUnnamedAvatar, configuration.profileNames());
}

std::vector<std::string> avatarsOf(const Configuration& configuration, const std::string& profile) {
    std::vector<std::string> names;
    for (const auto& [id, entry] : configuration.avatars().entries()) {
        if (entry.profile == profile && !entry.name.empty()) {
            names.push_back(entry.name);
        }
    }
    return names;
}

SettingValues ownValuesOf(const Configuration& configuration, const std::string& profile) {
    SettingValues values = configuration.valuesOfProfile(profile);
    std::erase_if(values, [&](const auto& entry) {
        return profile == kDefaultProfile &&
               findSetting(entry.first).scope != Setting::Scope::Avatar;
    });
    return values;
}

void deleteProfile(Configuration& configuration, const std::string& profile,
                   const std::string& worn) {
    const bool isInUse = configuration.settings().profile == profile;
    const Path folder = configuration.folder().profile(profile);
    std::vector<std::string> taken = configuration.profileNames();
    std::erase(taken, profile);
    Edits edits;
    if (isInUse) {
        addSwitch(edits, kDefaultProfile);
    }
    edits.emplace_back(PlaceEdit{folder, configuration.folder().deleted() / folder.filename()});
    for (const auto& [id, entry] : configuration.avatars().entries()) {
        // The others get theirs when they are next put on.
        if (entry.profile == profile && id != worn) {
            edits.emplace_back(AvatarEdit{id, {}, std::nullopt});
        } else if (entry.profile == profile) {
            const std::string next = freeFolderName(entry.name, kUnnamedAvatar, taken);
            edits.emplace_back(AvatarEdit{id, {}, AvatarEntry{entry.name, next, true}});
            addSwitch(edits, next);
        }
    }
    configuration.perform(edits);
}

void giveOwnProfile(Configuration& configuration, const std::string& worn) {
    if (configuration.settings().profile == kDefaultProfile) {
        configuration.inOneStep([&](WholeChange& /*change*/) {
            leaveDefault(configuration, worn);
            configuration.save();
        });
    }
}

void mergeProfile(Configuration& configuration, const std::string& from, const std::string& into) {
    SettingValues values = ownValuesOf(configuration, from);
    const SettingValues own = configuration.valuesOfProfile(into);
    std::erase_if(values, [&](const auto& entry) {
        const std::string& key = entry.first;
        const bool isShared =
            into == kDefaultProfile && findSetting(key).scope != Setting::Scope::Avatar;
        return own.contains(key) || isShared || key.starts_with("avatar.") ||
               key.starts_with("profile.");
    });
    configuration.saveInProfile(into, values);
    const ConfigFolder& folder = configuration.folder();
    if (from != kDefaultProfile && into != kDefaultProfile) {
        using Copy = std::filesystem::copy_options;
        std::error_code hasNone;
        std::filesystem::copy(folder.motions(from), folder.motions(into),
                              Copy::recursive | Copy::skip_existing, hasNone);
    }
    const bool isStillAnAvatar = from == kDefaultProfile ||
                                 !configuration.avatars().idsWith(from).empty() ||
                                 !exportsOf(configuration, from).empty() ||
                                 !ownText(configuration, from, key::kAvatarName).empty();
    if (!isStillAnAvatar && !configuration.valuesOfProfile(from).empty()) {
        deleteProfile(configuration, from, "");
    }
}

}  // namespace facewire
