#include "core/avatar/read/project/avatar_source.h"

#include <algorithm>

#include "core/avatar/read/project/avatar_roots.h"
#include "core/avatar/read/project/package_avatars.h"
#include "core/base/text.h"

namespace facewire {

AvatarSource keptOpen(AvatarSource source, const Progress& progress) {
    if (!source.unpacked && equalsIgnoringCase(utf8(source.file.extension()), ".unitypackage")) {
        source.unpacked = std::make_shared<project::UnpackedPackage>(
            source.file, project::PackageLimits(), progress);
    }
    return source;
}

std::vector<ListedAvatar> avatarsIn(const AvatarSource& source) {
    using namespace project;
    if (const AvatarSource open = keptOpen(source); open.unpacked) {
        return listed(findAvatars(*open.unpacked, source.file));
    }
    if (!holdsObjects(source.file)) {
        return {ListedAvatar()};
    }
    Project around(source.file);
    return listed(findAvatars(readPrefab(source.file, around), source.file));
}

bool needsChoice(const std::vector<ListedAvatar>& avatars) {
    return avatars.size() > 1 &&
           std::ranges::count(avatars, true, &ListedAvatar::isSwitchedOn) != 1;
}

}  // namespace facewire
