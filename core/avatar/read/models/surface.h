#pragma once

#include <algorithm>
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

inline constexpr std::uint32_t kWhitePoint = 0xffffff;

// As 0xRRGGBB, of channels from 0 to 1.
inline std::uint32_t packedColour(const Vec3& colour) {
    const auto byte = [](float share) {
        return share > 0 ? static_cast<std::uint32_t>(std::lround(255 * std::min(share, 1.F))) : 0;
    };
    return byte(colour.x) << 16U | byte(colour.y) << 8U | byte(colour.z);
}

// Shaders reckon in amounts of light, and a picture's numbers are not in step with those.
inline Vec3 colourOfLight(const Vec3& light) {
    const auto shown = [](float amount) { return std::pow(std::max(0.F, amount), 1 / 2.2F); };
    return {shown(light.x), shown(light.y), shown(light.z)};
}

struct Triangle {
    std::array<std::uint32_t, 3> points{};  // Of its own mesh, anticlockwise from the front.
    std::array<Uv, 3> uvs{};
    std::uint32_t slot = 0;  // Among its mesh's materials.
    std::array<std::uint32_t, 3> colours{kWhitePoint, kWhitePoint, kWhitePoint};

    // What a mirroring needs, so that its front stays outside.
    void turnOver() {
        std::swap(points[1], points[2]);
        std::swap(uvs[1], uvs[2]);
        std::swap(colours[1], colours[2]);
    }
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
    // What it does to the things behind it.
    enum class Blend { Hide, Mix, Add, Multiply };
    // Whether the triangles' own colours tint it, and as what kind of numbers.
    enum class PointColours { Unused, AsShown, AsLight };

    // The red of its image, scaled and then shifted, is a further opacity.
    struct Mask {
        std::optional<ImageSource> image{};
        float scale = 1;
        float shift = 0;
        bool replacesAlpha = false;

        bool operator==(const Mask&) const = default;
    };

    // The light that it gives off: a colour, times an image if it has one.
    struct Glow {
        Vec3 colour{};
        std::optional<ImageSource> image{};

        bool operator==(const Glow&) const = default;
    };

    std::string name;
    Vec3 colour{1, 1, 1};
    float opacity = 1;
    std::optional<ImageSource> image{};
    Uv scale{1, 1};
    Uv shift{};
    float cutoff = 0.5F;  // What is less opaque than this is not drawn.
    bool showsBack = true;
    Blend blend = Blend::Hide;
    float queue = 0;  // Of two that blend, the higher is drawn later.
    PointColours pointColours = PointColours::AsShown;
    Mask mask{};
    Glow glow{};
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
    Placement placement{};  // From the mesh's own space, as its file has it.
};

}  // namespace facewire
