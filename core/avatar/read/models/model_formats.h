#pragma once

#include <functional>
#include <string_view>

#include "core/avatar/read/models/model_file.h"
#include "core/avatar/read/models/scene_tree.h"

namespace facewire {

inline constexpr std::string_view kBinaryFbxMagic = "Kaydara FBX Binary";
inline constexpr std::string_view kGlbMagic = "glTF";

// Reads a file's tree, and puts its geometry into the store unless that is null.
using TreeReader = std::function<SceneTree(GeometryStore*)>;

// With as much of `detail` as can be read.
Model modelOfTree(const TreeReader& read, const Path& file, ModelDetail detail);

// Each puts geometry into `store`, or skips it if that is null.
SceneTree readBinaryFbx(ModelFile& file, GeometryStore* store);
SceneTree readAsciiFbx(const Path& model, GeometryStore* store);

// A VRM is a GLB.
SceneTree readGlb(ModelFile& file, GeometryStore* store);
SceneTree readGltf(const Path& model, GeometryStore* store);

}  // namespace facewire
