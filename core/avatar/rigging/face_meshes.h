#pragma once

#include "core/avatar/read/project/descriptor.h"

namespace facewire::rigging {

// What a mesh is to the face, the closest first.
enum class MeshRole {
    Face,
    OnHead,  // Hair, a hat, or lashes whose shapes have no telling names.
    Hidden,  // It is switched off.
    Apart,   // Clothes, a prop or a pet: the head's bones do not carry what its shapes move.
};

// One for each of the model's meshes. The face is what the descriptor names, or else the mesh with
// the most expressions, and all that has expressions on the same head.
std::vector<MeshRole> findFaceMeshes(const Model& model,
                                     const std::optional<project::Descriptor>& descriptor);

// Whether it has a blink or a vowel, as a pet does.
bool hasFaceOfItsOwn(const ModelMesh& mesh);

}  // namespace facewire::rigging
