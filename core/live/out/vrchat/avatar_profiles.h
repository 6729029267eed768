#pragma once

#include <string>

#include "core/settings/configuration.h"

namespace facewire {

// Gives each avatar that is worn its profile.
class AvatarProfiles {
public:
    // On a change of avatar, switches to its profile. An upload of one of the user's avatars gets
    // that one's. Any other new avatar gets an empty one under its own name, and the very first
    // adopts the one in use. Otherwise, a profile chosen by hand becomes the worn avatar's.
    // A failed write is a UserError, but the profile is switched all the same.
    void follow(const std::string& avatarId, const std::string& avatarName,
                Configuration& configuration, const Upload& upload = {});

private:
    std::string worn_;
    std::string profile_;     // The one that the list last had for it.
    std::string guessedFor_;  // The id whose profile is only a guess.
    int edition_ = 0;
};

}  // namespace facewire
