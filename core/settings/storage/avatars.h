#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/settings/avatar_exports.h"
#include "core/settings/configuration.h"

// The user's avatars. Each is a profile, whose name is its key for good, and all that it has is in
// that profile's settings, so each change is one write. What these refuse is a UserError, and
// changes nothing.
namespace facewire {

struct StoredAvatar {
    std::string profile;
    std::string name;
    Path file{};  // Empty if it has none on this PC.
    std::string inFile{};
    AvatarExports exports{};  // The newest first.
    std::string current{};    // The id of the last export, or of the one that was restored.
    bool isChangedSinceExport = false;
};

// By name. An avatar that was only tried on, and has nothing of its own, is not among them.
std::vector<StoredAvatar> listAvatars(const Configuration& configuration);
StoredAvatar describeAvatar(const Configuration& configuration, const std::string& profile);

std::string avatarName(const Configuration& configuration, const std::string& profile);

// A text setting as that profile itself has it. Empty if it has none.
std::string ownText(const Configuration& configuration, const std::string& profile,
                    const Key<std::string>& key);

AvatarExports exportsOf(const Configuration& configuration, const std::string& profile);

// Whether the profile has a model file, on this PC or on the one that exported it.
bool hasSource(const Configuration& configuration, const std::string& profile);

// The optionsDigest() of what is saved for it, once it has `pending` too.
std::string savedOptions(const Configuration& configuration, const std::string& profile,
                         const SettingValues& pending = {});

// These give a profile. The file may have moved since it was added.
std::optional<std::string> findAvatarBySource(const Configuration& configuration, const Path& file,
                                              const std::string& inFile);
std::string avatarCalled(const Configuration& configuration, const std::string& name);

// An avatar as it will be once `values` are saved in its profile, which may be a new one.
struct PendingAvatar {
    std::string profile;
    SettingValues values{};

    // Its own value of a text setting.
    std::string text(const Configuration& configuration, const Key<std::string>& key) const;
    void set(std::pair<const std::string, SettingValue> value);
};

// With a name and a profile that are free. Nothing is written.
PendingAvatar newAvatar(const Configuration& configuration, const std::string& wantedName);

// Its folder in Unity stays, if it has been exported.
void renameAvatar(Configuration& configuration, const std::string& profile,
                  const std::string& name);

// It goes to the folder "deleted", and its uploads keep their face. `worn` is the id of the avatar
// that is being worn, or empty.
void removeAvatar(Configuration& configuration, const std::string& profile,
                  const std::string& worn);

// The profiles, other than `except`, whose exports go by that name in Unity.
std::vector<std::string> avatarsWithUnityName(const Configuration& configuration,
                                              const std::string& name, const std::string& except);

// One like `wanted` that no avatar has, nor any of `taken`.
std::string freeUnityName(const Configuration& configuration, const std::string& wanted,
                          std::vector<std::string> taken = {});

// An avatar's first export fixes its name in Unity. Until then it is a free one like its own name.
bool hasFixedUnityName(const Configuration& configuration, const PendingAvatar& avatar);
std::string unityNameFor(const Configuration& configuration, const PendingAvatar& avatar,
                         std::vector<std::string> taken = {});

// A small picture of it, which may be missing. Whoever has drawn the avatar may keep one.
Path pictureFile(const ConfigFolder& folder, const std::string& profile);
void keepPicture(const ConfigFolder& folder, const std::string& profile, std::string_view png);

}  // namespace facewire
