#pragma once

#include "core/avatar/read/models/model_reader.h"
#include "core/avatar/read/project/unity_yaml.h"

// A mesh in Unity's own text. The model's root shows it, and has a child with no name for each of
// its bones, in their order. Failures are UserErrors.
namespace facewire::project {

inline constexpr std::uint64_t kMaxMeshAssetBytes = std::uint64_t{1} << 30U;

// Such a file can be very large, so it is read a line at a time.
Model readMeshAsset(const Path& file, ObjectId id, ModelDetail detail);

// One that is kept inside a prefab or a scene.
Model readInnerMesh(const UnityFile& file, ObjectId id, ModelDetail detail);

}  // namespace facewire::project
