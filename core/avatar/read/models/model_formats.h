#pragma once

#include <string_view>

#include "core/avatar/read/models/model_file.h"
#include "core/avatar/read/models/scene_tree.h"

namespace facewire {

inline constexpr std::string_view kBinaryFbxMagic = "Kaydara FBX Binary";
inline constexpr std::string_view kGlbMagic = "glTF";

// Each puts geometry into `store`, or skips it if that is null.
SceneTree readBinaryFbx(ModelFile& file, GeometryStore* store);
SceneTree readAsciiFbx(const Path& model, GeometryStore* store);

// A VRM is a GLB.
SceneTree readGlb(ModelFile& file, GeometryStore* store);
SceneTree readGltf(const Path& model, GeometryStore* store);

}  // namespace facewire
