#pragma once

#include <set>

#include "core/avatar/read/project/asset_index.h"
#include "core/avatar/read/project/model_asset.h"
#include "core/avatar/read/project/shaders.h"

namespace facewire::project {

// The files around an avatar, each read once and never written, and what went wrong with them.
class Project {
public:
    explicit Project(const Path& avatarFile) : index_(avatarFile) {}

    AssetIndex& index() { return index_; }

    // Null if it is not in the project. Failures to read it are UserErrors.
    const UnityFile* file(const std::string& guid, AssetKind kind);

    // Neither is set if it is not in the project. A broken hat must not cost the face.
    struct FoundModel {
        const ModelAsset* asset = nullptr;
        Phrase whyUnreadable{};
    };
    FoundModel model(const std::string& guid);
    // The model that has this mesh, or the mesh by itself.
    FoundModel mesh(const Reference& reference);

    // What stands for a GUID in references to the meshes inside this prefab or scene.
    std::string innerGuid(const UnityFile& file);

    // Null if it is neither well known nor in the project, or is too large.
    const ShaderFacts* shader(const Reference& reference);

    const UnityFile& fileAt(const Path& path);
    const ModelAsset& modelAt(const Path& path);

    // The values of all prefabs and scenes so far, as a measure of the work that they took.
    void countValues(std::size_t count) { values_ += count; }
    std::size_t values() const { return values_; }

    // Something that the avatar can do without.
    void note(const Phrase& phrase);
    const std::vector<Phrase>& notes() const { return notes_; }

private:
    FoundModel readOnce(const Reference& key, const std::function<const ModelAsset&()>& read);
    const ModelAsset& readMesh(const Reference& reference, const Path& path);

    AssetIndex index_;
    std::map<Path, UnityFile> files_;
    std::map<Path, ModelAsset> models_;
    std::map<Reference, std::optional<ShaderFacts>> shaders_;
    std::map<Reference, ModelAsset> meshes_;
    std::map<Reference, FoundModel> found_;
    std::map<std::string, Path> holdersOfMeshes_;
    std::uint64_t bytesRead_ = 0;
    std::size_t values_ = 0;
    std::vector<Phrase> notes_;
};

}  // namespace facewire::project
