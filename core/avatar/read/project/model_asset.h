#pragma once

#include "core/avatar/read/models/model_reader.h"
#include "core/avatar/read/project/unity_ids.h"
#include "core/avatar/read/project/unity_yaml.h"

namespace facewire::project {

// A model file as Unity has imported it. It has names, but no geometry.
class ModelAsset {
public:
    explicit ModelAsset(const Path& file);

    const Model& model() const { return model_; }

    // The id of a node's GameObject or component, or of the mesh that it shows.
    ObjectId idOf(std::size_t node, int classId) const;

    // An index into Model::meshes.
    std::optional<std::size_t> meshWithId(ObjectId id) const;

    // The project's material that takes the place of the model's own of this name, if any.
    Reference materialFor(const std::string& name) const;

private:
    std::string pathOf(std::size_t node) const;

    Model model_;
    std::map<std::pair<int, std::string>, ObjectId> listedIds_;
    std::map<ObjectId, std::size_t> meshes_;
    std::map<std::string, Reference> materials_;
};

}  // namespace facewire::project
