#pragma once

#include <optional>

#include "core/face/recipes/recipe.h"

namespace facewire::project {

class Project;
struct PrefabAvatar;

// What VRChat's avatar descriptor says of the face.
struct Descriptor {
    // VRChat writes these over any animation: the blink, and the lids for looking up and down.
    std::optional<ShapeName> blink;
    std::vector<ShapeName> lookShapes;
    bool hasLidBones = false;

    // The standard name of the viseme that each shape is used for, such as "vrc.v_aa".
    std::map<ShapeName, std::string> visemes;

    // The synced bits that the avatar takes without Facewire. Unknown if a file is missing.
    std::optional<int> bitsInUse;
    std::map<std::string, float> parameterDefaults;

    std::string fxGuid;  // Empty if it has no FX controller of its own.

    bool closesLids() const { return blink || hasLidBones; }
};

// Nothing if the prefab has none.
std::optional<Descriptor> readDescriptor(const PrefabAvatar& avatar, Project& project);

}  // namespace facewire::project
