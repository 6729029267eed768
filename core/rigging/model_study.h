#pragma once

#include "core/models/shape_names.h"
#include "core/rigging/casting.h"

namespace facewire {

inline constexpr std::size_t kMaxStudiedShapes = 5000;

// All that a model says of its face, before the user's corrections. It holds no geometry.
struct ModelStudy {
    Path file;
    std::vector<ModelMesh> meshes;
    std::vector<MeshBinding> named;    // For each mesh, the ARKit shapes that its names promise.
    std::vector<MeshBinding> trusted;  // The same, without those that geometry contradicts.
    rigging::Casting casting{};
    // If names alone had to do: the reason, which completes "The model".
    std::string whyByNames{};
    // Shapes whose names mislead, each with words that complete its name.
    std::vector<std::pair<std::string, std::string>> misnamed{};
};

// Whether ARKit's shapes alone make a whole face. A few may be missing, and those for gaze.
bool isFullSet(const std::vector<MeshBinding>& meshes);

// With `onlyMeshes`, the shapes of other meshes are passed over. Failures are UserErrors.
ModelStudy studyModel(const Path& file, const std::vector<std::string>& onlyMeshes = {});
ModelStudy studyModel(Model model);

}  // namespace facewire
