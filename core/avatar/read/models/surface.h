#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/avatar/read/models/geometry.h"
#include "core/base/files.h"

// What a picture of a model needs besides its points and shapes.
namespace facewire {

inline constexpr std::size_t kMaxMaterialSlots = 256;

// From an image's top left corner, in widths and heights.
struct Uv {
    float u = 0;
    float v = 0;

    bool operator==(const Uv&) const = default;
};

struct Triangle {
    std::array<std::uint32_t, 3> points{};  // Of its own mesh, anticlockwise from the front.
    std::array<Uv, 3> uvs{};
    std::uint32_t slot = 0;  // Among its mesh's materials.
};

// An image that has not been read yet. With neither a file nor bytes, only its name is known.
struct ImageSource {
    std::string name;
    Path file{};
    std::uint64_t start = 0;
    std::uint64_t size = 0;  // 0 is the whole file.
    std::shared_ptr<const std::string> bytes{};

    bool isFound() const { return !file.empty() || bytes; }
    bool operator==(const ImageSource&) const = default;
};

struct Material {
    std::string name;
    Vec3 colour{1, 1, 1};
    float opacity = 1;
    std::optional<ImageSource> image{};
    Uv scale{1, 1};
    Uv shift{};
    float cutoff = 0.5F;  // What is less opaque than this is not drawn.
    bool showsBack = true;
};

// How far a point of a mesh follows a node.
struct Influence {
    std::uint32_t point = 0;
    std::uint32_t bone = 0;
    float weight = 0;
};

struct Surface {
    std::size_t node = 0;
    std::uint32_t firstPoint = 0;  // In ModelGeometry::points.
    std::uint32_t pointCount = 0;
    std::vector<Triangle> triangles{};
    std::vector<Material> materials{};  // One for each slot that a triangle names.
    std::vector<Influence> influences{};
};

}  // namespace facewire
