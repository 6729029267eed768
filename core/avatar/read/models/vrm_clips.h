#pragma once

#include "core/avatar/read/models/scene_tree.h"
#include "core/base/json.h"

namespace facewire::gltf {

// The expressions of a VRM 0.x or 1.0. A preset is named "preset." and its standard name. Parts
// that point nowhere are left out, as the importers leave them out.
std::vector<ModelClip> vrmClips(const Json& document, const SceneTree& tree);

}  // namespace facewire::gltf
