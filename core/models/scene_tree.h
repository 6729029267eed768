#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/models/model_reader.h"

namespace facewire {

inline constexpr std::size_t kMaxSceneDepth = 256;
inline constexpr std::size_t kMaxModelNameBytes = 4096;

// What every format comes down to. Indices are valid, and a node has at most one parent.
struct SceneTree {
    struct Node {
        std::string name;
        std::vector<std::size_t> children{};
        std::optional<std::size_t> mesh{};
    };

    // The avatar's root. Its name is in no path.
    Node root;
    std::vector<Node> nodes;
    std::vector<std::vector<std::string>> shapesOfMesh;
};

// `model` names the file in messages.
std::vector<ModelMesh> listMeshes(const SceneTree& tree, const Path& model);

}  // namespace facewire
