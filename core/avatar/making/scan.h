#pragma once

#include <span>

#include "core/avatar/making/head.h"

namespace facewire::making {

// What is seen of some triangles from all round the front. Each ray runs level towards an upright
// axis inside the head, so the sides of a muzzle are seen as well as a flat face is.
class Scan {
public:
    struct Window {
        float axisDepth = 0;
        float bottom = 0;
        float top = 0;
        int columns = 0;
        int rows = 0;
        float widestTurn = 1.4F;  // In radians, to each side.

        float turnOf(const Vec3& place) const { return std::atan2(place.x, place.z - axisDepth); }
        float radiusOf(const Vec3& place) const {
            return length({place.x, 0, place.z - axisDepth});
        }
        float rowHeight() const { return (top - bottom) / static_cast<float>(rows); }
        float columnTurn() const { return 2 * widestTurn / static_cast<float>(columns); }
    };

    struct Hit {
        float radius = 0;  // From the axis. It is 0 where the ray meets nothing.
        std::uint32_t triangle = 0;

        explicit operator bool() const { return radius > 0; }
    };

    Scan(const Window& window, std::span<const Corners> triangles, const std::vector<Vec3>& places);

    const Window& window() const { return window_; }
    const std::vector<Hit>& hits() const { return hits_; }

    // Rows count upwards, and columns towards the avatar's left. Outside, nothing is hit.
    Hit at(int column, int row) const;
    Hit towards(const Vec3& place) const;
    int rowAt(float height) const;
    Vec3 placeAt(int column, int row) const;

    // How far a place lies behind what is seen there. It is 0 where nothing is.
    float depthOf(const Vec3& place) const;
    // The least that the rays round it give, so that a steep surface does not hide itself.
    float sureDepthOf(const Vec3& place) const;

private:
    // A place among the columns and rows, whose middles are whole numbers.
    struct Spot {
        float column = 0;
        float row = 0;
        float radius = 0;
    };

    Spot spotOf(const Vec3& place) const;
    int columnAt(const Vec3& place) const;
    float heightOf(int row) const;
    void draw(const std::array<Spot, 3>& spots, const Vec3& corner, const Vec3& normal,
              std::uint32_t triangle);

    Window window_;
    std::vector<Vec3> outwards_;  // For each column.
    std::vector<Hit> hits_;
};

// The field's offset at a place on a triangle.
Vec3 offsetAt(const Vec3& place, const Corners& corners, const std::vector<Vec3>& places,
              const Field& field);

}  // namespace facewire::making
