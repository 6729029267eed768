#pragma once

#include "core/workflows/open_avatar.h"

namespace facewire::ui {

using SharedAvatar = std::shared_ptr<const OpenedAvatar>;

// Reads an avatar for the window's pictures. It takes seconds, so it is for another thread.
SharedAvatar openForWindow(const AvatarSource& source, const Progress& progress);

// The avatars that some part of the window holds, so that another part need not read them again.
class OpenModels {
public:
    void note(const AvatarSource& source, const SharedAvatar& avatar);

    // Null if nobody holds it, or if its file has changed since.
    SharedAvatar find(const AvatarSource& source) const;

private:
    struct Entry {
        Path file;
        std::string name;
        FileStamp stamp;
        std::weak_ptr<const OpenedAvatar> avatar;
    };

    std::vector<Entry> entries_;
};

}  // namespace facewire::ui
