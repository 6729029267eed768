#include "ui/model/open_models.h"

#include "core/avatar/picture/coarsening.h"
#include "core/workflows/add_avatar.h"
#include "ui/images/images.h"

namespace facewire::ui {

SharedAvatar openForWindow(const AvatarSource& source, const Progress& progress) {
    const auto avatar = std::make_shared<OpenedAvatar>(openAvatar(source, readImage, progress));
    requireBlendshapes(avatar->study);
    picture::addCoarserCopies(avatar->puppet);
    return avatar;
}

void OpenModels::note(const AvatarSource& source, const SharedAvatar& avatar) {
    std::erase_if(entries_, [&](const Entry& entry) {
        return entry.avatar.expired() || (entry.file == source.file && entry.name == source.name);
    });
    entries_.push_back({source.file, source.name, stampOf(source.file), avatar});
}

SharedAvatar OpenModels::find(const AvatarSource& source) const {
    for (const Entry& entry : entries_) {
        if (entry.file == source.file && entry.name == source.name &&
            entry.stamp == stampOf(source.file) && !entry.avatar.expired()) {
            return entry.avatar.lock();
        }
    }
    return nullptr;
}

}  // namespace facewire::ui
