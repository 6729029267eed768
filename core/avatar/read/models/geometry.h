#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

namespace facewire {

struct Vec3 {
    float x = 0;
    float y = 0;
    float z = 0;

    Vec3 operator+(const Vec3& other) const { return {x + other.x, y + other.y, z + other.z}; }
    Vec3 operator-(const Vec3& other) const { return {x - other.x, y - other.y, z - other.z}; }
    Vec3 operator*(float factor) const { return {x * factor, y * factor, z * factor}; }
    Vec3& operator+=(const Vec3& other) { return *this = *this + other; }
    bool operator==(const Vec3&) const = default;
};

inline float dot(const Vec3& a, const Vec3& b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

inline Vec3 cross(const Vec3& a, const Vec3& b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

inline float length(const Vec3& vector) {
    return std::sqrt(dot(vector, vector));
}

// Where a node puts its x, y and z axes and its origin.
struct Placement {
    std::array<Vec3, 3> axes{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
    Vec3 origin{};

    Vec3 direction(const Vec3& local) const {
        return axes[0] * local.x + axes[1] * local.y + axes[2] * local.z;
    }
    Vec3 point(const Vec3& local) const { return direction(local) + origin; }
    Placement operator*(const Placement& inner) const {
        return {{direction(inner.axes[0]), direction(inner.axes[1]), direction(inner.axes[2])},
                point(inner.origin)};
    }

    // Below 0 if it mirrors.
    float volume() const { return dot(cross(axes[0], axes[1]), axes[2]); }
    // One that flattens has none, and gives a placement that moves nothing.
    Placement inverse() const {
        if (!std::isnormal(volume())) {
            return {};
        }
        const Vec3 a = cross(axes[1], axes[2]) * (1 / volume());
        const Vec3 b = cross(axes[2], axes[0]) * (1 / volume());
        const Vec3 c = cross(axes[0], axes[1]) * (1 / volume());
        Placement back{{{{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}}}};
        back.origin = back.direction(origin) * -1;
        return back;
    }
    bool operator==(const Placement&) const = default;

    static Placement moved(const Vec3& by) { return {.origin = by}; }
    static Placement scaled(const Vec3& by) {
        return {{{{by.x, 0, 0}, {0, by.y, 0}, {0, 0, by.z}}}};
    }
    // By the unit quaternion with these imaginary and real parts.
    static Placement turned(const Vec3& imaginary, float real) {
        Placement placement;
        for (Vec3& axis : placement.axes) {
            axis += cross(imaginary, cross(imaginary, axis) + axis * real) * 2;
        }
        return placement;
    }
};

struct Offset {
    std::uint32_t vertex = 0;
    Vec3 by;

    bool operator==(const Offset&) const = default;
};

// A blendshape: only the vertices that move, in rising order.
using Offsets = std::vector<Offset>;

// In the model's own right-handed space, whatever its unit and its up axis.
struct ModelGeometry {
    std::vector<Vec3> points;                        // Of all meshes, one after the other.
    std::vector<std::vector<Offsets>> shapesOfMesh;  // In the order of Model::meshes.
};

}  // namespace facewire
