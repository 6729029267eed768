#include "core/live/out/vrchat/avatar_profiles.h"

#include "core/settings/storage/profiles.h"
#include "core/settings/storage/wearing.h"

namespace facewire {
namespace {

// VRChat may give an avatar's id before its name.
bool waitsForItsName(const AvatarEntry& entry, const Configuration& configuration) {
    return entry.name.empty() && entry.profile.starts_with(kUnnamedAvatar) &&
           !isPresent(configuration.folder().profile(entry.profile)) &&
           configuration.valuesOfProfile(entry.profile).empty() &&
           configuration.avatars().idsWith(entry.profile).size() == 1;
}

// With no list of parameters, an export that no avatar has worn yet is the best guess.
bool mayWearTheOneInUse(const Upload& upload, const Configuration& configuration) {
    const Settings& settings = configuration.settings();
    return !upload.isListed && !settings.avatar.exports.empty() &&
           hasSource(configuration, settings.profile) &&
           configuration.avatars().idsWith(settings.profile).empty();
}

std::string profileForNew(const std::string& avatarName, const Configuration& configuration) {
    const std::string& inUse = configuration.settings().profile;
    const bool isFirst = configuration.avatars().entries().empty();
    // An avatar that was added is known by its source, and not by what is worn.
    if (isFirst && (inUse == kDefaultProfile || !hasSource(configuration, inUse))) {
        return inUse;
    }
    return freeProfileName(configuration, avatarName);
}

// An upload says whose it is once, so that the user can still give it another profile.
void recognise(const Upload& upload, const Configuration& configuration, AvatarEntry& entry) {
    if (!upload.isListed || (upload == entry.upload && entry.isRecognised)) {
        return;
    }
    const std::optional<std::string> owner =
        avatarThatExported(configuration, upload, entry.profile);
    entry.upload = upload;
    entry.isRecognised = owner.has_value();
    entry.profile = owner.value_or(entry.profile);
}

// The profile is switched even if the list cannot be written.
void putOn(const std::string& avatarId, const AvatarEntry& entry, Configuration& configuration) {
    const AvatarList& list = configuration.avatars();
    std::optional<UserError> failure;
    try {
        if (entry != list.find(avatarId) || list.lastWorn() != avatarId) {
            configuration.noteWorn(avatarId, entry);
        }
    } catch (const UserError& error) {
        failure = error;
    }
    if (entry.profile != configuration.settings().profile) {
        configuration.set({key::kProfile.is(entry.profile)});
    }
    if (failure) {
        throw UserError(*failure);
    }
}

}  // namespace

void AvatarProfiles::follow(const std::string& avatarId, const std::string& avatarName,
                            Configuration& configuration, const Upload& upload) {
    if (avatarId.empty()) {
        return;
    }
    const AvatarList& list = configuration.avatars();
    const std::optional<AvatarEntry> known = list.find(avatarId);
    const std::string before = configuration.settings().profile;
    // An undo may also have given it another profile.
    const bool wasMoved = known && known->profile != profile_;
    const bool isPutOn = avatarId != worn_ || list.edition() != edition_ || wasMoved;
    const bool wasChosen = !isPutOn && before != profile_;
    edition_ = list.edition();
    worn_ = avatarId;

    AvatarEntry entry = known.value_or(AvatarEntry());
    // VRChat's list may also just have come late.
    const bool isGuessOver = avatarId == guessedFor_ && upload.isListed;
    if (wasChosen || isGuessOver) {
        guessedFor_.clear();
    }
    if (wasChosen) {
        entry.profile = before;
    } else if (!known && mayWearTheOneInUse(upload, configuration)) {
        entry.profile = before;
        guessedFor_ = avatarId;
    } else if (!known || isGuessOver) {
        entry.profile = profileForNew(avatarName, configuration);
    } else if (!avatarName.empty() && waitsForItsName(entry, configuration)) {
        entry.profile = freeProfileName(configuration, avatarName);
    }
    if (!avatarName.empty()) {
        entry.name = avatarName;
    }
    const std::string byItsId = entry.profile;
    recognise(upload, configuration, entry);
    entry.shares = configuration.shares(entry.profile);
    profile_ = entry.profile;

    putOn(avatarId, entry, configuration);
    if (known && entry.profile != byItsId && !hasSource(configuration, byItsId)) {
        mergeProfile(configuration, byItsId, entry.profile);
    }
}

}  // namespace facewire
