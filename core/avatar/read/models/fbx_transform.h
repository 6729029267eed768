#pragma once

#include <map>
#include <string>

#include "core/avatar/read/models/geometry.h"

namespace facewire {

// A property of one number has it as x.
using FbxProperties = std::map<std::string, Vec3, std::less<>>;

// Unity puts an object's origin at its rotation pivot, and shifts the mesh and children back.
struct FbxTransform {
    Placement ofNode;
    Placement ofChildren;  // Before their own.
    Placement ofMesh;
};

bool placesFbxNode(std::string_view property);
FbxTransform fbxTransformOf(const FbxProperties& node);

}  // namespace facewire
