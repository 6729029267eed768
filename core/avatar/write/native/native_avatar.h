#pragma once

#include "core/avatar/read/models/shape_names.h"
#include "core/avatar/read/project/descriptor.h"

namespace facewire::avatar {

// What a native face must know of the avatar, beside its layout.
struct NativeAvatar {
    std::vector<MeshBinding> meshes{};  // A layout with a recipe names its own.
    ShapeValues resting{};
    std::optional<project::Descriptor> descriptor{};
    bool isVrm = false;
    bool shapesAreGuessed = false;
    bool hasFaceEmo = false;
    bool leavesGazeToBones = false;  // The same keys turn those, so the shapes must not as well.
};

}  // namespace facewire::avatar
