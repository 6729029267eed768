#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/avatar/read/models/geometry_store.h"
#include "core/avatar/read/models/model_reader.h"

namespace facewire {

inline constexpr std::size_t kMaxSceneDepth = 256;
inline constexpr std::size_t kMaxModelNameBytes = 4096;

// What every format comes down to. Indices are valid, and a node has at most one parent.
struct SceneTree {
    struct Node {
        std::string name;
        std::vector<std::size_t> children{};
        std::optional<std::size_t> mesh{};
        Placement placement{};          // In its parent.
        Placement meshPlacement{};      // Of its mesh, which its children do not follow.
        bool meshIgnoresNodes = false;  // As glTF says of a skinned mesh.
    };

    // A run of a mesh's vertices, with one entry for each of the mesh's first shapes.
    struct Piece {
        GeometryStore::Id points = 0;
        std::vector<std::optional<GeometryStore::Id>> shapes{};
        std::vector<Triangle> triangles{};
        std::vector<Influence> influences{};  // Their bones count the nodes of this tree.
    };

    struct Mesh {
        std::vector<std::string> shapes{};
        std::vector<Piece> pieces{};
        std::vector<std::optional<std::size_t>> slots{};  // The material of each.
    };

    // The avatar's root. Its name is in no path.
    Node root;
    std::vector<Node> nodes;
    std::vector<Mesh> meshes;
    std::vector<Material> materials;
    std::vector<ModelClip> clips;  // Their parts count the meshes of this tree.
    Placement toUnity;
    bool isVrm = false;
    // As in an FBX with one top node. Unity makes that node the root, unless it is told not to.
    bool hasSpareRoot = false;
};

// `store` holds the pieces, and is null if geometry was not read.
Model flattened(const SceneTree& tree, const Path& file, GeometryStore* store);

}  // namespace facewire
