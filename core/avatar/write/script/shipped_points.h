#pragma once

#include <array>
#include <vector>

#include "core/avatar/making/made_shapes.h"

namespace facewire::avatar {

struct ShippedPoint {
    std::uint32_t index = 0;  // Among the mesh's points.
    Vec3 place;
    std::vector<Vec3> witnessed{};  // Its offset in each witness.
};

// All that a package holds of the user's mesh, in the mesh's own space: the points that made shapes
// move, those that could be taken for them, and three by which the script finds its bearings.
struct ShippedPoints {
    std::vector<ShippedPoint> points;
    std::array<std::size_t, 3> anchors{};  // Into `points`.
    std::vector<float> longest;            // Each witness's longest offset.
    float radius = 0;                      // How far Unity's mesh compression may move a point.
};

// No points if the mesh gets only copies. Of points that are alike, the first stands for all.
ShippedPoints shippedPointsOf(const making::MadeMesh& mesh);

}  // namespace facewire::avatar
