#pragma once

#include <map>

#include "core/avatar/read/models/geometry_store.h"
#include "core/avatar/read/models/surface.h"

namespace facewire {

// The arrays of one FBX object, by the names of their records.
using FbxArrays = std::map<std::string, std::vector<float>, std::less<>>;

std::vector<Triangle> trianglesOfFbxMesh(FbxArrays& mesh, GeometryStore& store);

// Their bone is left to be filled in.
std::vector<Influence> influencesOfFbxCluster(FbxArrays& cluster);

}  // namespace facewire
