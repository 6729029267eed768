#pragma once

#include <string>
#include <vector>

#include "core/base/files.h"

namespace facewire {

// Where an avatar is kept: a model, a prefab or a scene.
struct AvatarSource {
    // A file alone will do wherever it holds one avatar.
    AvatarSource(Path itsFile, std::string itsName = "")
        : file(std::move(itsFile)), name(std::move(itsName)) {}

    Path file;
    std::string name;  // Which of the file's avatars. If empty, the one that is switched on.
};

struct ListedAvatar {
    std::string name;  // No two of one file have the same.
    bool isSwitchedOn = true;

    bool operator==(const ListedAvatar&) const = default;
};

// Those that are switched on come first. A model file is one avatar with no name. Failures are
// UserErrors.
std::vector<ListedAvatar> avatarsIn(const Path& file);

// Whether one of them must be named, since none stands out.
bool needsChoice(const std::vector<ListedAvatar>& avatars);

// An index into `avatars`, which are those of the source's file. Failures are UserErrors.
std::size_t chooseAvatar(const std::vector<ListedAvatar>& avatars, const AvatarSource& source);

}  // namespace facewire
