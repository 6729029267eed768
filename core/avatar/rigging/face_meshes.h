#pragma once

#include "core/avatar/read/project/descriptor.h"

namespace facewire::rigging {

// What a mesh is to the face, the closest first.
enum class MeshRole {
    Face,
    OnHead,    // Hair, a hat, or lashes whose shapes have no telling names.
    Hidden,    // It is switched off.
    Apart,     // Clothes or a prop: the head's bones do not carry what its shapes move.
    Follower,  // A pet: it has expressions on a head of its own.
};

struct FaceMeshes {
    std::vector<MeshRole> roles;  // One for each of the model's meshes.
    // For each point, whether the head's bones carry it. Without such bones, all are.
    std::vector<bool> isOnHead;
};

// The face is what the descriptor names, or else the mesh with the most expressions, and all that
// has expressions on the same head.
FaceMeshes findFaceMeshes(const Model& model, const std::optional<project::Descriptor>& descriptor);

}  // namespace facewire::rigging
