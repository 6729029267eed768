#pragma once

#include <functional>

#include "core/avatar/read/models/model_reader.h"
#include "core/avatar/read/project/unity_ids.h"
#include "core/avatar/read/project/unity_yaml.h"

namespace facewire::project {

// As Preserve Hierarchy is set in the model's .meta file.
TopNode topNodeOf(const Yaml& meta);

// A model file as Unity has imported it, or one of Unity's own meshes.
class ModelAsset {
public:
    using Reader = std::function<Model(ModelDetail)>;

    explicit ModelAsset(const Path& file) : ModelAsset(file, readMetaFile(file)) {}
    explicit ModelAsset(Reader readMesh);

    // It has names, but no geometry.
    const Model& model() const { return model_; }
    Model read(ModelDetail detail) const { return read_(detail); }

    bool isMeshAlone() const { return isMeshAlone_; }

    // The id of a node's GameObject or component, or of the mesh that it shows.
    ObjectId idOf(std::size_t node, int classId) const;

    // An index into Model::meshes.
    std::optional<std::size_t> meshWithId(ObjectId id) const;

    // The project's material that takes the place of the model's own of this name, if any.
    Reference materialFor(const std::string& name) const;

private:
    ModelAsset(const Path& file, const Yaml& meta);

    std::string pathOf(std::size_t node) const;

    Reader read_;
    Model model_;
    bool isMeshAlone_ = false;
    std::map<std::pair<int, std::string>, ObjectId> listedIds_;
    std::map<ObjectId, std::size_t> meshes_;
    std::map<std::string, Reference> materials_;
};

}  // namespace facewire::project
