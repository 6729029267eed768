#pragma once

#include <string_view>

#include "core/models/model_file.h"
#include "core/models/scene_tree.h"

namespace facewire {

inline constexpr std::string_view kBinaryFbxMagic = "Kaydara FBX Binary";
inline constexpr std::string_view kGlbMagic = "glTF";

SceneTree readBinaryFbx(ModelFile& file);
SceneTree readAsciiFbx(const Path& model);

// A VRM is a GLB.
SceneTree readGlb(ModelFile& file);
SceneTree readGltf(const Path& model);

}  // namespace facewire
