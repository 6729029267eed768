#pragma once

#include "core/face/layouts/upload.h"
#include "core/settings/storage/avatars.h"

// Which of the user's avatars is worn, and which of its exports.
namespace facewire {

struct Wearing {
    std::string profile;
    std::string exportId{};    // Empty if the upload has none of this avatar's exports.
    bool isCertain = false;    // VRChat lists the parameters. Otherwise it is as the user said.
    bool isOutOfDate = false;  // The avatar's current export is another.

    bool operator==(const Wearing&) const = default;
};

// The profile of the avatar that exported it. `likeliest` wins if several did.
std::optional<std::string> avatarThatExported(const Configuration& configuration,
                                              const Upload& upload, const std::string& likeliest);

// `profile` is the one that goes with the avatar that VRChat has.
Wearing wearingOf(const Configuration& configuration, const Upload& upload,
                  const std::string& profile);

// While the avatar is in use and VRChat lists no parameters, it is driven as that export, or with
// no `exportId` as its current one. Its next export ends that. A wrong id is a UserError.
void noteWornExport(Configuration& configuration, const std::string& profile,
                    const std::string& exportId);

// The same, and it puts the avatar in use.
void sayWorn(Configuration& configuration, const std::string& profile,
             const std::string& exportId = "");

// For a choice that is made while no Facewire runs: it also holds for the id that was last worn,
// if nothing has told which avatar that is.
void giveToLastWorn(Configuration& configuration, const std::string& profile);

// Puts an avatar that was just added in use, unless the one in use may be on stage. `worn` is the
// id of the avatar that is being worn, or empty.
void useIfNoneIsWorn(Configuration& configuration, const std::string& profile,
                     const std::string& worn);

// That export of the avatar's. A wrong id is a UserError.
AvatarExport exportCalled(const Configuration& configuration, const std::string& profile,
                          const std::string& exportId);

// The layout for an avatar that names none, as LayoutStore::find() takes it.
std::string layoutToSend(const Configuration& configuration);

}  // namespace facewire
