#pragma once

#include "core/avatar/picture/puppet.h"

namespace facewire {

// All that is needed to show an avatar and to work out its recipe.
struct OpenedAvatar {
    ModelStudy study;
    picture::Puppet puppet;

    bool canBeDrawn() const { return !puppet.parts.empty(); }
};

// Of a prefab or a model file. Failures are UserErrors.
OpenedAvatar openAvatar(const Path& file, const picture::ImageReader& readImage,
                        const Progress& progress = {});

}  // namespace facewire
