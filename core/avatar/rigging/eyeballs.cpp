#include "core/avatar/rigging/eyeballs.h"

#include <algorithm>

#include "core/avatar/read/models/bones.h"

namespace facewire::rigging {
namespace {

// A lid may follow the eye's bone a little.
constexpr float kLeastShareOfEyeBone = 0.5F;

// In the distance of an eye from the middle. A person's eyeball travels about 0.15.
constexpr float kLeastEyeballTravel = 0.03F;

// In rising order.
std::vector<std::uint32_t> pointsOfEyeballs(const Model& model, const std::vector<bool>& isOnHead) {
    const std::vector<bool> inEye =
        branchesWhere(model, [&](std::size_t bone) { return isBoneNamedForEye(model, bone); });
    std::vector<float> shares(isOnHead.size());
    for (const Influence& influence : influencesOf(model)) {
        shares[influence.point] += inEye[influence.bone] ? influence.weight : 0;
    }
    std::vector<std::uint32_t> points;
    for (std::uint32_t point = 0; point < shares.size(); ++point) {
        if (isOnHead[point] && shares[point] > kLeastShareOfEyeBone) {
            points.push_back(point);
        }
    }
    return points;
}

float meanDistanceFromMiddle(const ModelGeometry& geometry,
                             const std::vector<std::uint32_t>& points) {
    const float share = 1 / static_cast<float>(points.size());
    Vec3 middle;
    for (const std::uint32_t point : points) {
        middle += geometry.points[point] * share;
    }
    float distance = 0;
    for (const std::uint32_t point : points) {
        distance += length(geometry.points[point] - middle) * share;
    }
    return distance;
}

float travelOf(const Offsets& shape, const std::vector<std::uint32_t>& points) {
    float travel = 0;
    for (const Offset& offset : shape) {
        travel += std::ranges::binary_search(points, offset.vertex) ? length(offset.by) : 0;
    }
    return travel;
}

}  // namespace

bool gazeShapesTurnEyeballs(const Model& model, const std::vector<MeshBinding>& named,
                            const std::vector<bool>& isOnHead) {
    std::vector<std::size_t> gazeShapes = boundShapes(named);
    std::erase_if(gazeShapes, [](std::size_t shape) { return !isEyeLook(shape); });
    if (!model.geometry || gazeShapes.size() < kEyeLookCount) {
        return false;
    }
    const ModelGeometry& geometry = *model.geometry;
    const std::vector<std::uint32_t> eyeballs = pointsOfEyeballs(model, isOnHead);
    if (eyeballs.empty()) {
        return false;
    }
    const float pointsOfOneEye = static_cast<float>(eyeballs.size()) / 2;
    const float leastTravel = kLeastEyeballTravel * meanDistanceFromMiddle(geometry, eyeballs);
    return std::ranges::all_of(gazeShapes, [&](std::size_t shape) {
        float travel = 0;
        for (std::size_t mesh = 0; mesh < named.size(); ++mesh) {
            const std::vector<std::string>& names = model.meshes[mesh].shapes;
            for (const BoundShape& part : named[mesh].shapes[shape]) {
                const std::size_t index = std::ranges::find(names, part.name) - names.begin();
                travel += part.weight * travelOf(geometry.shapesOfMesh[mesh].at(index), eyeballs);
            }
        }
        return travel / pointsOfOneEye > leastTravel;
    });
}

}  // namespace facewire::rigging
