#pragma once

#include <string>

#include "core/settings/configuration.h"

// The profiles behind the avatars. `worn` is the id of the avatar whose profile is in use,
// or empty. What these refuse is a UserError, and changes nothing.
namespace facewire {

inline constexpr const char* kUnnamedAvatar = "avatar";

// An avatar's name comes from a stranger, so it is made safe for a folder.
std::string freeProfileName(const Configuration& configuration, const std::string& avatarName);

// The names of a profile's avatars, to show beside it.
std::vector<std::string> avatarsOf(const Configuration& configuration, const std::string& profile);

// What it does not share with the others.
SettingValues ownValuesOf(const Configuration& configuration, const std::string& profile);

// Of any but the default one. Each of its avatars starts anew, with a profile of its own.
void deleteProfile(Configuration& configuration, const std::string& profile,
                   const std::string& worn);

// So that the worn avatar can differ from the others: it leaves the default profile, if it has
// that.
void giveOwnProfile(Configuration& configuration, const std::string& worn);

// Two profiles have proved to be of one avatar: `into` gets the tuning and motions that it lacks.
// `from` goes to the folder "deleted", unless it still stands for another avatar.
void mergeProfile(Configuration& configuration, const std::string& from, const std::string& into);

}  // namespace facewire
