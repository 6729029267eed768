#pragma once

#include "core/avatar/read/models/scene_tree.h"
#include "core/base/json.h"

namespace facewire::gltf {

// Where a GLB's own buffer lies in the file.
struct BinaryChunk {
    std::uint64_t start = 0;
    std::uint64_t size = 0;
};

// Gives the meshes of `tree` their pieces and its nodes their places.
void addGeometry(const Json& document, const Path& model, BinaryChunk chunk, GeometryStore& store,
                 SceneTree& tree);

}  // namespace facewire::gltf
