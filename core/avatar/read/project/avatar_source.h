#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/base/files.h"
#include "core/base/progress.h"

namespace facewire {
namespace project {
class UnpackedPackage;
}

// Where an avatar is kept: a model, a prefab, a scene or a .unitypackage.
struct AvatarSource {
    // A file alone will do wherever it holds one avatar.
    AvatarSource(Path itsFile, std::string itsName = "")
        : file(std::move(itsFile)), name(std::move(itsName)) {}

    Path file;
    std::string name;  // Which of the file's avatars. If empty, the one that is switched on.
    std::shared_ptr<const project::UnpackedPackage> unpacked;
};

// A package is unpacked each time that it is read, unless it is read through a copy of the result.
// Failures are UserErrors.
AvatarSource keptOpen(AvatarSource source, const Progress& progress = {});

struct ListedAvatar {
    std::string name;  // No two of one file have the same.
    bool isSwitchedOn = true;

    bool operator==(const ListedAvatar&) const = default;
};

// Those that are switched on come first. A model file is one avatar with no name. Failures are
// UserErrors.
std::vector<ListedAvatar> avatarsIn(const AvatarSource& source);

// Whether one of them must be named, since none stands out.
bool needsChoice(const std::vector<ListedAvatar>& avatars);

}  // namespace facewire
