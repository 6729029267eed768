#include "core/avatar/read/project/unity_transform.h"

#include <algorithm>
#include <numeric>

namespace facewire::project {
namespace {

using Quaternion = std::array<float, 4>;  // x, y, z and w.

// A mirroring is put on x.
Vec3 scaleOf(const Placement& placement) {
    return {std::copysign(length(placement.axes[0]), placement.volume()), length(placement.axes[1]),
            length(placement.axes[2])};
}

// Each row is the answer times one of its own parts, so the row with the largest is the most exact.
// The result is not of length 1.
Quaternion turnOf(const Placement& placement) {
    const auto [x, y, z] = (placement * Placement::scaled(scaleOf(placement)).inverse()).axes;
    const std::array<Quaternion, 4> rows{{{1 + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y},
                                          {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                                          {x.z + z.x, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
                                          {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}}};
    std::size_t best = 0;
    for (std::size_t row = 1; row < rows.size(); ++row) {
        best = rows[row][row] > rows[best][best] ? row : best;
    }
    return rows[best];
}

Quaternion unitOf(Quaternion turn) {
    const float size = std::sqrt(std::inner_product(turn.begin(), turn.end(), turn.begin(), 0.F));
    for (float& part : turn) {
        part /= size;
    }
    return std::isnormal(size) ? turn : Quaternion{0, 0, 0, 1};
}

Placement turnedBy(const Quaternion& turn) {
    const auto [x, y, z, w] = unitOf(turn);
    return Placement::turned({x, y, z}, w);
}

// A quaternion and its negative are one turn. The one that agrees with the changed parts is
// Unity's.
Quaternion changedTurn(const Yaml& changes, const Quaternion& imported) {
    const auto with = [&](const Quaternion& usual, float sign) {
        return Quaternion{
            changes["x"].number(sign * usual[0]), -changes["y"].number(-sign * usual[1]),
            -changes["z"].number(-sign * usual[2]), changes["w"].number(sign * usual[3])};
    };
    const Quaternion changed = with({}, 1);
    const float agreement =
        std::inner_product(changed.begin(), changed.end(), imported.begin(), 0.F);
    return with(imported, agreement < 0 ? -1 : 1);
}

}  // namespace

Placement placementOf(const Yaml& transform, const Placement& imported) {
    const Yaml& position = transform["m_LocalPosition"];
    const Yaml& rotation = transform["m_LocalRotation"];
    const Yaml& scale = transform["m_LocalScale"];
    Placement placement = imported;
    if (!rotation.children.empty() || !scale.children.empty()) {
        const Vec3 usual = scaleOf(imported);
        placement = turnedBy(changedTurn(rotation, unitOf(turnOf(imported)))) *
                    Placement::scaled({scale["x"].number(usual.x), scale["y"].number(usual.y),
                                       scale["z"].number(usual.z)});
    }
    placement.origin = {-position["x"].number(-imported.origin.x),
                        position["y"].number(imported.origin.y),
                        position["z"].number(imported.origin.z)};
    return placement;
}

Placement withoutDistortion(const Placement& placement) {
    const float size = std::cbrt(std::abs(placement.volume()));
    return Placement::moved(placement.origin) * turnedBy(turnOf(placement)) *
           Placement::scaled({size, size, size});
}

}  // namespace facewire::project
