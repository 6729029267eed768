#pragma once

#include <map>
#include <string>

#include "core/settings/configuration.h"

namespace facewire {

// Which profile belongs to which avatar, kept in avatars.json. A profile made here is named by a
// number, since an avatar's id and name come from a stranger.
class AvatarProfiles {
public:
    explicit AvatarProfiles(const ConfigFolder& folder, Warnings& warnings);

    // Reads the file again if it was written to.
    void refresh(Warnings& warnings);

    // On a change of avatar, switches to its profile; a new avatar gets a copy of the one in use,
    // and the very first adopts it. Otherwise, a profile chosen by hand becomes the worn avatar's.
    // True if the configuration changed. A failed write is a UserError.
    bool follow(const std::string& avatarId, const std::string& avatarName,
                Configuration& configuration);

    // Nothing for a new avatar, or one whose profile has been deleted.
    std::optional<std::string> profileOf(const std::string& avatarId,
                                         const Configuration& configuration) const;

    // The names of a profile's avatars, to show beside it.
    std::vector<std::string> avatarsOf(const std::string& profile) const;

private:
    struct Entry {
        std::string name;
        std::string profile;
        bool operator==(const Entry&) const = default;
    };

    std::string profileFor(const std::string& avatarId, const Configuration& configuration) const;
    void save();

    ConfigFolder folder_;
    Path file_;
    std::optional<FileStamp> stamp_;
    bool mayWrite_ = true;
    std::map<std::string, Entry> entries_;
    std::string worn_;
};

}  // namespace facewire
