#pragma once

#include <string>
#include <vector>

#include "core/avatar/read/models/geometry.h"
#include "core/face/recipes/recipe.h"

namespace facewire::making {

// A blendshape of one mesh. Its offsets count that mesh's own points from 0.
struct MeshShape {
    std::string name;
    Offsets offsets{};
    // If it is a plain copy: the mesh's own shape, which has the same offsets.
    std::string copyOf{};

    bool operator==(const MeshShape&) const = default;
};

// The blendshapes that are made for one mesh. Places and offsets are in the model's space, so they
// differ from Unity's by a turn, a mirror, a scale and a shift.
struct MadeMesh {
    std::string path;
    std::vector<Vec3> points{};  // All of the mesh's, with every blendshape at 0.
    // The mesh's own open mouth and blink, or else the shape of its own that moves most. They tell
    // apart points that lie together, as those of shut lips do.
    std::vector<MeshShape> witnesses{};
    std::vector<MeshShape> shapes{};        // Each name starts with "Facewire.".
    Placement placement{};                  // From the mesh's own space, as its file has it.
    std::vector<std::string> otherPaths{};  // Where a converter may have put it.

    bool operator==(const MadeMesh&) const = default;
};
using MadeMeshes = std::vector<MadeMesh>;

// All that could be made for an avatar. A recipe may use only some of it.
struct MadeShapes {
    MadeMeshes meshes;
    std::map<std::string, ShapeTargets> shapes;  // By what they show, such as "smirkLeft" or "aa".
    // The avatar's own shapes that they were cut from and tried with, by slot.
    std::map<std::size_t, std::vector<std::string>> beside;
};

}  // namespace facewire::making
