#pragma once

#include "core/avatar/read/models/shape_names.h"
#include "core/avatar/rigging/measured_face.h"

// Where a name says one thing and the geometry another.
namespace facewire::rigging {

// Takes out the shapes that do not move as ARKit's of that name do, and those that the casting
// judges better. A shape on the other side goes to that side.
void checkArkitNames(const MeasuredFace& face, const Casting& casting,
                     std::vector<MeshBinding>& bindings);

// Blinks and vowels that move nothing or something else, or only repeat another vowel.
// Each has words that complete its name.
std::vector<std::pair<std::string, std::string>> misnamedShapes(
    const MeasuredFace& face, const std::vector<ModelMesh>& meshes);

}  // namespace facewire::rigging
