#pragma once

#include "core/avatar/read/project/avatar_source.h"
#include "core/avatar/read/project/prefab_objects.h"

namespace facewire::project {

// One mesh of a model, as the prefab shows it.
struct Renderer {
    ObjectId id = 0;
    std::string path;  // From the avatar's root.
    bool isShown = true;
    const ModelAsset* asset = nullptr;
    std::size_t mesh = 0;
    std::vector<Reference> materials{};  // A null one leaves the model's own.
    std::vector<float> weights{};        // Of its first blendshapes at rest, 0..1.

    const std::vector<std::string>& shapes() const { return asset->model().meshes[mesh].shapes; }
};

// One avatar among the objects of a prefab or a scene.
struct PrefabAvatar {
    PrefabObjects objects;
    std::string name{};
    ObjectId root = 0;  // Its GameObject. 0 is the top of a prefab that has no descriptor.
    ObjectId descriptor = 0;
    std::vector<Renderer> renderers{};  // The face's first, then the others that are shown.
    std::vector<ObjectId> addOns{};     // The other scripts, on objects that are uploaded.

    const Renderer* rendererAt(const Yaml& reference) const;
    // The fields of the first with that script. Empty if there is none.
    const Yaml& addOn(std::string_view scriptGuid) const;
    bool hasAddOn(std::string_view scriptGuid) const { return !addOn(scriptGuid).children.empty(); }
};

// An avatar without any mesh of a model that can be read is a UserError.
PrefabAvatar readPrefabAvatar(const AvatarSource& source, Project& project);

}  // namespace facewire::project
