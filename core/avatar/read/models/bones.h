#pragma once

#include "core/avatar/read/models/model_reader.h"

namespace facewire {

// Of all meshes, with points as the model's geometry counts them. The weights of each point add up
// to 1, and one with no bone follows its mesh's own node.
std::vector<Influence> influencesOf(const Model& model);

// A node that shows no mesh.
bool isBone(const Model& model, std::size_t node);

bool isBoneNamedForHead(const Model& model, std::size_t node);
bool isBoneNamedForEye(const Model& model, std::size_t node);

// `isTop` holds for some bones. The result holds for them and for all below them.
template <typename Test>
std::vector<bool> branchesWhere(const Model& model, Test isTop) {
    std::vector<bool> inside(model.nodes.size());
    for (std::size_t bone = 1; bone < model.nodes.size(); ++bone) {
        inside[bone] = inside[model.nodes[bone].parent] || isTop(bone);
    }
    return inside;
}

}  // namespace facewire
