#pragma once

#include <optional>

#include "core/avatar/read/models/model_reader.h"
#include "core/face/layouts/lip_sync.h"
#include "core/face/layouts/native_keys.h"
#include "core/face/recipes/recipe.h"

namespace facewire::project {

class Project;
struct PrefabAvatar;

// Such as "vrc.v_aa".
std::string standardVisemeName(std::size_t viseme);

// What VRChat's avatar descriptor says of the face.
struct Descriptor {
    // Its Eyelids: the blink, and the lids for looking up and down.
    std::optional<ShapeName> blink;
    std::vector<ShapeName> lookShapes;
    bool hasLidBones = false;
    bool turnsEyeBones = false;  // Its Eye Look is on, and has them.

    // The standard name of the viseme that each shape is used for, such as "vrc.v_aa".
    std::map<ShapeName, std::string> visemes;
    bool hasLipSync = true;  // Whether the voice moves the mouth in any way.

    // What its own setup for VRChat's face tracking reads: the keys, and its behaviours' formulas.
    std::bitset<kNativeKeyCount> nativeKeysInUse;
    std::vector<std::string> nativeFormulas;  // One for each behaviour, empty if it has none.

    // The synced bits that the avatar takes without Facewire. Unknown if a file is missing.
    std::optional<int> bitsInUse;
    std::map<std::string, float> parameterDefaults;

    std::string fxGuid;  // Empty if it has no FX controller of its own.

    bool closesLids() const { return blink || hasLidBones; }
    bool isOfEyelids(const ShapeName& shape) const;

    // A shape that VRChat writes may stop moving if it merely stands in a clip, played or not.
    bool writes(const ShapeName& shape) const {
        return visemes.contains(shape) || isOfEyelids(shape);
    }
};

// Nothing if the prefab has none.
std::optional<Descriptor> readDescriptor(const PrefabAvatar& avatar, Project& project);

// What the usual names of these shapes suggest, for an avatar whose descriptor is not known.
Descriptor assumedDescriptor(const std::vector<ModelMesh>& meshes);

bool isWrittenByVrchat(const std::optional<Descriptor>& descriptor, const ShapeName& shape);

}  // namespace facewire::project
