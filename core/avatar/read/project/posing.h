#pragma once

#include "core/avatar/read/project/hierarchy.h"
#include "core/avatar/read/project/prefab_avatar.h"

namespace facewire::project {

// Each of an avatar's models, read once with the same detail.
class ImportedModels {
public:
    explicit ImportedModels(ModelDetail detail) : detail_(detail) {}

    const Model& of(const ModelAsset& asset);

private:
    ModelDetail detail_;
    std::size_t points_ = 0;
    std::map<const ModelAsset*, Model> models_;
};

// Where Unity has an avatar's objects, from its root, and what that does to its meshes.
class Posing {
public:
    // What a node of a model has become.
    struct Bone {
        ObjectId gameObject = 0;
        Placement change;  // Of the model's points that follow it.
    };

    Posing(const PrefabAvatar& avatar, ImportedModels& models);

    // From just below the root down to the object. Nothing if it is outside the avatar.
    std::optional<std::vector<ObjectId>> wayTo(ObjectId gameObject) const;

    Placement placeOf(ObjectId gameObject);

    // One for each node of the renderer's model.
    std::vector<Bone> bonesOf(const Renderer& renderer);

private:
    std::vector<ObjectId> listedBones(const Renderer& renderer) const;
    std::vector<ObjectId> possibleBones(const Renderer& renderer) const;
    std::vector<ObjectId> matchBones(const Renderer& renderer, const Model& model) const;
    ObjectId nearestTo(const Vec3& place, const std::vector<ObjectId>& gameObjects);
    Placement inParent(ObjectId gameObject);

    const PrefabAvatar& avatar_;
    ImportedModels& models_;
    Hierarchy hierarchy_;
    std::map<std::size_t, std::vector<ObjectId>> instances_;  // The GameObjects of each.
    std::map<ObjectId, Placement> places_;
    std::size_t comparisons_ = 0;
};

}  // namespace facewire::project
