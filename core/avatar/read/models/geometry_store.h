#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>

#include "core/avatar/read/models/geometry.h"
#include "core/base/files.h"
#include "core/base/phrase.h"

namespace facewire {

inline constexpr std::size_t kMaxModelVertices = 4'000'000;
inline constexpr std::size_t kMaxGeometryNumbers = 300'000'000;
inline constexpr std::size_t kMaxModelTriangles = 1'500'000;
inline constexpr std::size_t kMaxKeptOffsets = 5'000'000;

// The file may be sound, but its geometry is of no use to us. The text completes "The model".
class UnreadableGeometry : public std::runtime_error {
public:
    explicit UnreadableGeometry(Phrase why)
        : std::runtime_error(why.english()), reason(std::move(why)) {}

    Phrase reason;
};

// `what` completes "has more than the limit of 100".
[[noreturn]] void passGeometryLimit(std::size_t limit, const Phrase& what);

// The readers keep every array as floats. Whoever uses the index checks it.
inline std::uint32_t indexIn(float number) {
    return static_cast<std::uint32_t>(std::clamp(number, 0.F, 1e9F));
}

// Holds what a reader finds, within the limits, until the scene says where it belongs.
class GeometryStore {
public:
    using Id = std::size_t;

    GeometryStore(Path model, bool wantsSurfaces)
        : model_(std::move(model)), wantsSurfaces_(wantsSurfaces) {}

    // Triangles, materials and bones, which only a picture needs.
    bool wantsSurfaces() const { return wantsSurfaces_; }
    void expectTriangles(std::size_t count);

    // Call it before making room for an array.
    void expectNumbers(std::uint64_t count);

    // A number of the file's. One that no model can mean is damage.
    float checked(double number) const;

    // Each takes x, y and z in turn. Without `vertices`, a shape has an offset for every vertex.
    Id addPoints(std::span<const float> coordinates);
    Id addShape(std::span<const float> coordinates, std::span<const float> vertices = {});

    // With `keep`, they can be taken again.
    std::vector<Vec3> takePoints(Id id, bool keep) {
        return keep ? points_.at(id) : std::move(points_.at(id));
    }
    Offsets takeShape(Id id, bool keep) {
        return keep ? shapes_.at(id) : std::move(shapes_.at(id));
    }

private:
    bool keeps(std::uint32_t vertex) const;
    void thinOut();

    Path model_;
    bool wantsSurfaces_;
    std::size_t triangles_ = 0;
    std::uint64_t numbers_ = 0;
    std::size_t vertices_ = 0;
    std::size_t offsets_ = 0;
    std::uint32_t keptShare_ = UINT32_MAX;
    std::vector<std::vector<Vec3>> points_;
    std::vector<Offsets> shapes_;
};

}  // namespace facewire
