#pragma once

#include "core/workflows/place_avatar.h"

// A PC avatar and its Quest version are one of the user's avatars. Failures are UserErrors.
namespace facewire {

// As avatar.quest_model, it says that none is to be looked for.
inline constexpr const char* kNoQuestVersion = "none";

// The one that the user gave, or else the one that is surely named as such. It is an error if the
// avatar has had one that can no longer be found. `pc` is the avatar's own source, which may be
// open.
std::optional<AvatarSource> questVersionOf(const AvatarSettings& avatar, const AvatarSource& pc);

// The profile of the avatar whose Quest version this is, unless it is an avatar by itself.
// Here and below, `listed` is as listedSource() gives it.
std::optional<std::string> avatarWithQuestVersion(const Configuration& configuration,
                                                  const AvatarSource& listed);

void setQuestVersion(PendingAvatar& avatar, const AvatarSource& listed);

// Where the package of the Quest version, or else of the PC's, goes beside the other's.
Path packageBeside(const Path& other, bool isQuest);

}  // namespace facewire
