#pragma once

#include "core/workflows/place_avatar.h"

// Adding to the user's avatars. Each is saved at once, in one step. None changes which avatar is
// in use. Failures are UserErrors.
namespace facewire {

struct AddedAvatar {
    std::string profile;
    bool isNew = false;  // Otherwise it was in the list, which now knows where its file is.
    bool isQuestVersion = false;  // The file is that of an avatar in the list.
};

// A model with blendshapes can be added even if none is usable, since the user may choose them.
void requireBlendshapes(const ModelStudy& study);

// From a model, prefab or scene that has been read.
AddedAvatar addAvatar(Configuration& configuration, const AvatarSource& source,
                      const ModelStudy& study, Date now);

// Whether Facewire itself wrote it: a package, one of its prefabs in a project, or a shared file.
bool isFacewiresFile(const Path& file);

// From such a file. The face is back at once, with no upload.
AddedAvatar addFacewiresFile(Configuration& configuration, const Path& file, Date now,
                             Warnings& warnings);

}  // namespace facewire
