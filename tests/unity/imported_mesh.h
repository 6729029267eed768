#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/avatar/making/made_shapes.h"
#include "core/avatar/read/models/model_reader.h"

// What Unity may make of a model's mesh.
namespace facewire::test {

struct UnityShape {
    std::string name;
    std::vector<Vec3> offsets;  // One for each vertex.

    bool operator==(const UnityShape&) const = default;
};

struct UnityMesh {
    std::string path;
    std::vector<Vec3> vertices{};
    std::vector<UnityShape> shapes{};

    bool operator==(const UnityMesh&) const = default;
};

struct Import {
    Placement placement = Placement::scaled({-1, 1, 1});  // From the mesh's own space.
    int bits = 0;  // Of each coordinate, with mesh compression: 20, 16 or 10.
    std::uint64_t seed = 1;
};

// The points are shuffled, and a third of them split. The mesh has the given shapes.
UnityMesh imported(const making::MadeMesh& mesh, const std::vector<making::MeshShape>& shapes,
                   const Import& import);

// Of the vertices that a wanted shape moves, the share whose offset in the built mesh is off by
// more than a fiftieth of the shape's longest. This is the worst shape's, and 1 if one is missing.
float shareAstray(const UnityMesh& built, const UnityMesh& wanted);

// All the shapes that a mesh has in the model.
std::vector<making::MeshShape> ownShapesOf(const Model& model, const std::string& path);

using WeightOfShape = std::function<float(const std::string&)>;

// The farthest that a vertex of one mesh lies from its place on the other, with these weights.
float distanceBetween(const UnityMesh& one, const WeightOfShape& oneWeight, const UnityMesh& other,
                      const WeightOfShape& otherWeight);

}  // namespace facewire::test
