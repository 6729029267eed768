#pragma once

#include "core/avatar/read/models/shape_names.h"

namespace facewire::rigging {

// Whether all eight of ARKit's gaze shapes move what the eye bones turn. On other avatars they only
// move the lids along, or there are no such bones. `named` has a binding for each mesh.
bool gazeShapesTurnEyeballs(const Model& model, const std::vector<MeshBinding>& named,
                            const std::vector<bool>& isOnHead);

}  // namespace facewire::rigging
