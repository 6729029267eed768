#include "core/avatar/read/models/geometry_store.h"

#include <algorithm>

#include "core/avatar/read/models/model_file.h"
#include "core/base/random.h"

namespace facewire {
namespace {

constexpr double kLargestNumber = 1e12;

// Of a shape's longest offset. Exporters leave rounding noise on every other vertex.
constexpr float kNoise = 0.003F;

Vec3 vectorAt(std::span<const float> coordinates, std::size_t index) {
    return {coordinates[3 * index], coordinates[3 * index + 1], coordinates[3 * index + 2]};
}

}  // namespace

void passGeometryLimit(std::size_t limit, const Phrase& what) {
    throw UnreadableGeometry(Phrase::tr("has more than the limit of {0} {1}").with(limit, what));
}

void GeometryStore::expectNumbers(std::uint64_t count) {
    if (count > 3 * kMaxModelVertices) {
        passGeometryLimit(kMaxModelVertices, Phrase::tr("vertices"));
    }
    numbers_ += count;
    if (numbers_ > kMaxGeometryNumbers) {
        passGeometryLimit(kMaxGeometryNumbers, Phrase::tr("numbers in its meshes and shapes"));
    }
}

void GeometryStore::expectTriangles(std::size_t count) {
    triangles_ += count;
    if (triangles_ > kMaxModelTriangles) {
        passGeometryLimit(kMaxModelTriangles, Phrase::tr("triangles"));
    }
}

float GeometryStore::checked(double number) const {
    if (!(std::abs(number) <= kLargestNumber)) {
        refuseDamagedModel(model_, Phrase::tr("its geometry has an impossible number"));
    }
    return static_cast<float>(number);
}

GeometryStore::Id GeometryStore::addPoints(std::span<const float> coordinates) {
    const std::size_t count = coordinates.size() / 3;
    vertices_ += count;
    if (vertices_ > kMaxModelVertices) {
        passGeometryLimit(kMaxModelVertices, Phrase::tr("vertices"));
    }
    std::vector<Vec3>& points = points_.emplace_back(count);
    for (std::size_t index = 0; index < count; ++index) {
        points[index] = vectorAt(coordinates, index);
    }
    return points_.size() - 1;
}

GeometryStore::Id GeometryStore::addShape(std::span<const float> coordinates,
                                          std::span<const float> vertices) {
    const std::size_t count = coordinates.size() / 3;
    if (!vertices.empty() && vertices.size() != count) {
        refuseDamagedModel(model_,
                           Phrase::tr("a blendshape's vertices and offsets differ in number"));
    }
    float longest = 0;
    for (const float coordinate : coordinates) {
        longest = std::max(longest, std::abs(coordinate));
    }
    Offsets& shape = shapes_.emplace_back();
    for (std::size_t index = 0; index < count; ++index) {
        const float vertex = vertices.empty() ? static_cast<float>(index) : vertices[index];
        if (vertex < 0 || vertex >= kMaxModelVertices) {
            refuseDamagedModel(
                model_, Phrase::tr("a blendshape moves a vertex that its mesh does not have"));
        }
        const Offset offset{static_cast<std::uint32_t>(vertex), vectorAt(coordinates, index)};
        if (length(offset.by) > kNoise * longest && keeps(offset.vertex)) {
            shape.push_back(offset);
        }
    }
    std::ranges::stable_sort(shape, {}, &Offset::vertex);
    const auto isSame = [](const Offset& one, const Offset& other) {
        return one.vertex == other.vertex;
    };
    shape.erase(std::unique(shape.begin(), shape.end(), isSame), shape.end());
    shape.shrink_to_fit();
    offsets_ += shape.size();
    while (offsets_ > kMaxKeptOffsets) {
        thinOut();
    }
    return shapes_.size() - 1;
}

bool GeometryStore::keeps(std::uint32_t vertex) const {
    return keptShare_ == UINT32_MAX || (Random(vertex).next() >> 32U) < keptShare_;
}

// Every shape loses the same vertices, so shapes can still be compared.
void GeometryStore::thinOut() {
    keptShare_ /= 2;
    offsets_ = 0;
    for (Offsets& shape : shapes_) {
        std::erase_if(shape, [this](const Offset& offset) { return !keeps(offset.vertex); });
        shape.shrink_to_fit();
        offsets_ += shape.size();
    }
}

}  // namespace facewire
