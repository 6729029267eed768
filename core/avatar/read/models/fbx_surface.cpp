#include "core/avatar/read/models/fbx_surface.h"

#include <algorithm>

namespace facewire {
namespace {

class Corners {
public:
    explicit Corners(FbxArrays& mesh)
        : points_(mesh["PolygonVertexIndex"]),
          uvs_(mesh["UV"]),
          uvIndexes_(mesh["UVIndex"]),
          colours_(mesh["Colors"]),
          colourIndexes_(mesh["ColorIndex"]) {}

    std::size_t size() const { return points_.size(); }

    // A polygon's last corner is stored with its bits inverted.
    bool endsPolygon(std::size_t corner) const { return points_[corner] < 0; }
    std::uint32_t point(std::size_t corner) const {
        return indexIn(endsPolygon(corner) ? -points_[corner] - 1 : points_[corner]);
    }

    Uv uv(std::size_t corner) const {
        const float* uv = entryOf(corner, uvs_, 2, uvIndexes_);
        return uv != nullptr ? Uv{uv[0], 1 - uv[1]} : Uv();
    }

    std::uint32_t colour(std::size_t corner) const {
        const float* rgba = entryOf(corner, colours_, 4, colourIndexes_);
        return rgba != nullptr ? packedColour({rgba[0], rgba[1], rgba[2]}) : kWhitePoint;
    }

private:
    // There is one for each corner or for each point, directly or through a list of indexes.
    const float* entryOf(std::size_t corner, const std::vector<float>& numbers, std::size_t width,
                         const std::vector<float>& indexes) const {
        const std::size_t count = numbers.size() / width;
        const std::size_t given = indexes.empty() ? count : indexes.size();
        std::size_t index = given == size() ? corner : point(corner);
        if (index < indexes.size()) {
            index = indexIn(indexes[index]);
        }
        return index < count ? &numbers[width * index] : nullptr;
    }

    const std::vector<float>& points_;
    const std::vector<float>& uvs_;
    const std::vector<float>& uvIndexes_;
    const std::vector<float>& colours_;
    const std::vector<float>& colourIndexes_;
};

}  // namespace

std::vector<Triangle> trianglesOfFbxMesh(FbxArrays& mesh, GeometryStore& store) {
    const Corners corners(mesh);
    const std::vector<float>& slots = mesh["Materials"];  // Of each polygon, or one for all.
    std::vector<Triangle> triangles;
    std::size_t polygon = 0;
    std::size_t first = 0;
    for (std::size_t last = 0; last < corners.size(); ++last) {
        if (last >= first + 2) {
            store.expectTriangles(1);
            const std::uint32_t slot =
                slots.empty() ? 0 : indexIn(slots[std::min(polygon, slots.size() - 1)]);
            triangles.push_back(
                {{corners.point(first), corners.point(last - 1), corners.point(last)},
                 {corners.uv(first), corners.uv(last - 1), corners.uv(last)},
                 slot < kMaxMaterialSlots ? slot : 0,
                 {corners.colour(first), corners.colour(last - 1), corners.colour(last)}});
        }
        if (corners.endsPolygon(last)) {
            first = last + 1;
            ++polygon;
        }
    }
    return triangles;
}

std::vector<Influence> influencesOfFbxCluster(FbxArrays& cluster) {
    const std::vector<float>& points = cluster["Indexes"];
    const std::vector<float>& weights = cluster["Weights"];
    std::vector<Influence> influences;
    for (std::size_t index = 0; index < std::min(points.size(), weights.size()); ++index) {
        if (weights[index] > 0) {
            influences.push_back({indexIn(points[index]), 0, weights[index]});
        }
    }
    return influences;
}

}  // namespace facewire
