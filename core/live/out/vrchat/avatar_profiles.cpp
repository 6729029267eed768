#include "core/live/out/vrchat/avatar_profiles.h"

#include "core/settings/storage/profiles.h"

namespace facewire {
namespace {

// VRChat may give an avatar's id before its name.
bool waitsForItsName(const AvatarEntry& entry, const Configuration& configuration) {
    return entry.name.empty() && entry.profile.starts_with(kUnnamedAvatar) &&
           !isPresent(configuration.folder().profile(entry.profile)) &&
           configuration.valuesOfProfile(entry.profile).empty() &&
           configuration.avatars().idsWith(entry.profile).size() == 1;
}

}  // namespace

bool AvatarProfiles::follow(const std::string& avatarId, const std::string& avatarName,
                            Configuration& configuration) {
    const AvatarList& list = configuration.avatars();
    const std::optional<AvatarEntry> known = list.find(avatarId);
    if (avatarId.empty() || !list.mayWrite() ||
        (!known && list.entries().size() >= AvatarList::kMaxAvatars)) {
        return false;
    }
    const bool wasEdited = list.edition() != edition_;
    // An undo may also have given it another profile.
    const bool wasMoved = known && known->profile != profile_;
    const bool isPutOn = avatarId != worn_ || wasEdited || wasMoved;
    edition_ = list.edition();
    worn_ = avatarId;
    const std::string before = configuration.settings().profile;

    AvatarEntry entry = known.value_or(AvatarEntry{"", before});
    if (!isPutOn) {
        entry.profile = before;
    }
    if (known ? !avatarName.empty() && waitsForItsName(entry, configuration)
              : !list.entries().empty()) {
        entry.profile = freeProfileName(configuration, avatarName);
    }
    if (!avatarName.empty()) {
        entry.name = avatarName;
    }
    entry.shares = configuration.shares(entry.profile);

    profile_ = entry.profile;
    if (entry != known) {
        configuration.perform({AvatarEdit{avatarId, known, entry}});
    }
    if (entry.profile != before) {
        configuration.set({key::kProfile.is(entry.profile)});
    }
    return entry.profile != before;
}

}  // namespace facewire
