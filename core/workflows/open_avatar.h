#pragma once

#include "core/avatar/picture/puppet.h"
#include "core/avatar/read/project/avatar_source.h"

namespace facewire {

// All that is needed to show an avatar and to work out its recipe.
struct OpenedAvatar {
    ModelStudy study;
    picture::Puppet puppet;

    bool canBeDrawn() const { return !puppet.parts.empty(); }
};

// Failures are UserErrors.
OpenedAvatar openAvatar(const AvatarSource& source, const picture::ImageReader& readImage,
                        const Progress& progress = {});

}  // namespace facewire
