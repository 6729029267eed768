#include "core/settings/storage/profiles.h"

#include <algorithm>

#include "core/base/text.h"
#include "core/base/user_error.h"
#include "core/settings/catalogue.h"
#include "core/settings/storage/layout_store.h"

namespace facewire {
namespace {

void requireFreeName(const Configuration& configuration, const std::string& name,
                     const std::string& except = "") {
    configuration.folder().profile(name);
    for (const std::string& existing : configuration.profileNames()) {
        if (isSameFolderName(existing, name) && (existing != except || existing == name)) {
            throw UserError(Phrase::tr("There is already a profile {0}.").with(inQuotes(existing)),
                            Phrase::tr("Choose another name."));
        }
    }
}

void addSwitch(Edits& edits, const std::string& profile) {
    edits.emplace_back(OverrideEdit{key::kProfile, {}, std::nullopt});
    edits.emplace_back(ValueEdit{kDefaultProfile, key::kProfile, {}, profile});
}

// What the profile in use does not share with the others.
SettingValues ownValues(const Configuration& configuration) {
    const std::string& profile = configuration.settings().profile;
    SettingValues values = configuration.valuesOfProfile(profile);
    std::erase_if(values, [&](const auto& entry) {
        return profile == kDefaultProfile &&
               findSetting(entry.first).scope != Setting::Scope::Avatar;
    });
    return values;
}

// Under a new name, an export would no longer replace the one that is in the Unity project.
void keepExportName(Edits& edits, const Configuration& configuration, const std::string& profile) {
    if (!LayoutStore(configuration.folder()).keptIds().empty()) {
        edits.emplace_back(
            ValueEdit{profile, key::kAvatarUnityName, {}, exportName(configuration.settings())});
    }
}

void leaveDefault(Configuration& configuration, const std::string& worn, const std::string& name) {
    const std::optional<AvatarEntry> avatar = configuration.avatars().find(worn);
    if (!avatar) {
        throw UserError(Phrase::tr("Facewire does not know which avatar you are wearing."),
                        Phrase::tr("Put it on in VRChat first, or create a profile for it."));
    }
    const bool isItsAlone = configuration.avatars().idsWith(kDefaultProfile).size() == 1;
    Edits edits{AvatarEdit{worn, {}, AvatarEntry{avatar->name, name, true}}};
    for (const auto& [key, value] : ownValues(configuration)) {
        edits.emplace_back(ValueEdit{name, key, {}, value});
        if (isItsAlone) {
            edits.emplace_back(ValueEdit{kDefaultProfile, key, {}, std::nullopt});
        }
    }
    keepExportName(edits, configuration, name);
    addSwitch(edits, name);
    // First, so that an undo takes the folder away last.
    const Path folder = configuration.folder().profile(name);
    configuration.noteCreation(folder);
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

void createProfile(Configuration& configuration, const std::string& name) {
    requireFreeName(configuration, name);
    const Path folder = configuration.folder().profile(name);
    Warnings ofANewFile;
    SettingsFile file(configuration.folder().settingsOf(name), ofANewFile);
    for (const auto& [key, value] : ownValues(configuration)) {
        file.change(key, key == key::kAvatarUnityName.name ? std::nullopt : std::optional(value));
    }
    file.change(key::kProfileShares, configuration.settings().sharing.shares);
    file.save();
    configuration.noteCreation(folder);
    configuration.refresh();
    configuration.set({key::kProfile.is(name)});
}

void renameProfile(Configuration& configuration, const std::string& name, const std::string& worn) {
    const std::string old = configuration.settings().profile;
    requireFreeName(configuration, name, old == kDefaultProfile ? "" : old);
    if (old == kDefaultProfile) {
        return leaveDefault(configuration, worn, name);
    }
    const ConfigFolder& folder = configuration.folder();
    Edits edits;
    keepExportName(edits, configuration, old);
    edits.emplace_back(PlaceEdit{folder.profile(old), folder.profile(name)});
    for (const auto& [id, entry] : configuration.avatars().entries()) {
        if (entry.profile == old) {
            edits.emplace_back(AvatarEdit{id, {}, AvatarEntry{entry.name, name, entry.shares}});
        }
    }
    addSwitch(edits, name);
    configuration.perform(edits);
}

void deleteProfile(Configuration& configuration, const std::string& worn) {
    const std::string old = configuration.settings().profile;
    if (old == kDefaultProfile) {
        throw UserError(Phrase::tr("The default profile holds what all avatars share."),
                        Phrase::tr("Reset its pages instead."));
    }
    const Path folder = configuration.folder().profile(old);
    std::vector<std::string> taken = configuration.profileNames();
    std::erase(taken, old);
    Edits edits{PlaceEdit{folder, configuration.folder().deleted() / folder.filename()}};
    std::string next = kDefaultProfile;
    for (const auto& [id, entry] : configuration.avatars().entries()) {
        // The others get theirs when they are next put on.
        if (entry.profile == old && id != worn) {
            edits.emplace_back(AvatarEdit{id, {}, std::nullopt});
        } else if (id == worn) {
            next = freeFolderName(entry.name, kUnnamedAvatar, taken);
            edits.emplace_back(AvatarEdit{id, {}, AvatarEntry{entry.name, next, true}});
        }
    }
    addSwitch(edits, next);
    configuration.perform(edits);
}

void giveOwnProfile(Configuration& configuration, const std::string& worn) {
    if (configuration.settings().profile == kDefaultProfile) {
        const AvatarEntry avatar = configuration.avatars().find(worn).value_or(AvatarEntry());
        leaveDefault(configuration, worn, freeProfileName(configuration, avatar.name));
    }
}

std::string exportName(const Settings& settings) {
    if (!equalsIgnoringCase(settings.avatar.unityName, "auto")) {
        return settings.avatar.unityName;
    }
    return settings.profile == kDefaultProfile ? "" : settings.profile;
}

}  // namespace facewire
