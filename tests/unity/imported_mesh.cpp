#include "tests/unity/imported_mesh.h"

#include <algorithm>
#include <cmath>

#include "core/base/random.h"

namespace facewire::test {
namespace {

std::vector<std::size_t> shuffledAndSplit(std::size_t count, std::uint64_t seed) {
    Random random(seed);
    std::vector<std::size_t> points;
    for (std::size_t point = 0; point < count; ++point) {
        points.insert(points.end(), random.next() % 3 == 0 ? 2 : 1, point);
    }
    for (std::size_t left = points.size(); left > 1; --left) {
        std::swap(points[left - 1], points[random.next() % left]);
    }
    return points;
}

// Unity keeps one range for all three coordinates.
void compress(std::vector<Vec3>& vertices, int bits) {
    float least = HUGE_VALF;
    float most = -HUGE_VALF;
    for (const Vec3& vertex : vertices) {
        least = std::min({least, vertex.x, vertex.y, vertex.z});
        most = std::max({most, vertex.x, vertex.y, vertex.z});
    }
    const float step = (most - least) / static_cast<float>((1 << bits) - 1);
    for (Vec3& vertex : vertices) {
        for (float* coordinate : {&vertex.x, &vertex.y, &vertex.z}) {
            *coordinate = least + step * std::round((*coordinate - least) / step);
        }
    }
}

}  // namespace

UnityMesh imported(const making::MadeMesh& mesh, const std::vector<making::MeshShape>& shapes,
                   const Import& import) {
    const Placement toUnity = import.placement * mesh.placement.inverse();
    const std::vector<std::size_t> points = shuffledAndSplit(mesh.points.size(), import.seed);
    UnityMesh result{mesh.path};
    for (const std::size_t point : points) {
        result.vertices.push_back(toUnity.point(mesh.points[point]));
    }
    if (import.bits > 0) {
        compress(result.vertices, import.bits);
    }
    for (const making::MeshShape& shape : shapes) {
        std::vector<Vec3> ofPoint(mesh.points.size());
        for (const Offset& offset : shape.offsets) {
            ofPoint.at(offset.vertex) = toUnity.direction(offset.by);
        }
        UnityShape& added = result.shapes.emplace_back(UnityShape{shape.name, {}});
        for (const std::size_t point : points) {
            added.offsets.push_back(ofPoint[point]);
        }
    }
    return result;
}

float shareAstray(const UnityMesh& built, const UnityMesh& wanted) {
    float worst = 0;
    for (const UnityShape& shape : wanted.shapes) {
        const auto found = std::ranges::find(built.shapes, shape.name, &UnityShape::name);
        if (found == built.shapes.end()) {
            return 1;
        }
        const float tolerance = length(std::ranges::max(shape.offsets, {}, length)) / 50;
        float moved = 0;
        float astray = 0;
        for (std::size_t vertex = 0; vertex < shape.offsets.size(); ++vertex) {
            const Vec3& offset = shape.offsets[vertex];
            moved += offset == Vec3() ? 0.F : 1.F;
            astray += length(found->offsets.at(vertex) - offset) <= tolerance ? 0.F : 1.F;
        }
        worst = std::max(worst, astray / moved);
    }
    return worst;
}

std::vector<making::MeshShape> ownShapesOf(const Model& model, const std::string& path) {
    const std::size_t mesh =
        std::ranges::find(model.meshes, path, &ModelMesh::path) - model.meshes.begin();
    std::vector<making::MeshShape> shapes;
    for (std::size_t shape = 0; shape < model.meshes.at(mesh).shapes.size(); ++shape) {
        shapes.push_back(
            {model.meshes[mesh].shapes[shape], model.geometry->shapesOfMesh[mesh][shape]});
        for (Offset& offset : shapes.back().offsets) {
            offset.vertex -= model.surfaces[mesh].firstPoint;
        }
    }
    return shapes;
}

float distanceBetween(const UnityMesh& one, const WeightOfShape& oneWeight, const UnityMesh& other,
                      const WeightOfShape& otherWeight) {
    std::vector<Vec3> apart(one.vertices.size());
    const auto add = [&](const UnityShape& shape, float weight) {
        for (std::size_t vertex = 0; vertex < apart.size() && weight != 0; ++vertex) {
            apart[vertex] += shape.offsets[vertex] * weight;
        }
    };
    std::ranges::for_each(one.shapes,
                          [&](const UnityShape& shape) { add(shape, oneWeight(shape.name)); });
    std::ranges::for_each(other.shapes,
                          [&](const UnityShape& shape) { add(shape, -otherWeight(shape.name)); });
    return length(std::ranges::max(apart, {}, length));
}

}  // namespace facewire::test
