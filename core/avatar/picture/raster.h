#pragma once

#include "core/avatar/picture/puppet.h"

namespace facewire::picture {

// Their x and y are in pixels, whose centres are at whole numbers.
using ProjectedPoints = std::vector<Puppet::Point>;

// Which triangle is the nearest at each pixel. Hair lies many layers deep, so finding that first
// and colouring each pixel once is much the quicker way.
class Raster {
public:
    // The depth and then the triangle's number, so that the largest is the nearest. Triangles are
    // numbered from 1 through all parts, and 0 is the backdrop.
    using Hit = std::uint64_t;

    static constexpr float kDepthSteps = 1 << 20;

    static std::uint32_t numberOf(Hit hit) { return static_cast<std::uint32_t>(hit); }

    // Anticlockwise is the front, unless it `isMirror`.
    void draw(const Puppet& puppet, const ProjectedPoints& points, int width, int height,
              bool isMirror);

    int width() const { return width_; }
    int height() const { return height_; }
    const std::vector<Hit>& hits() const { return hits_; }

private:
    // The first pixel at or after a point, within the picture or just past it.
    struct Cell {
        std::int16_t x;
        std::int16_t y;
    };

    template <bool kCutsOut>
    void drawPart(const Puppet::Part& part, std::uint32_t firstNumber,
                  const ProjectedPoints& points, bool isMirror);

    int width_ = 0;
    int height_ = 0;
    std::vector<Hit> hits_;
    std::vector<Cell> cells_;
};

// Any value of a triangle's corners, as it runs across the picture.
struct Facet {
    struct Slope {
        float atOrigin = 0;
        float perX = 0;
        float perY = 0;

        float at(float x, float y) const { return atOrigin + perX * x + perY * y; }
    };

    Facet(const Vec3& a, const Vec3& b, const Vec3& c)
        : origin(a), toB(b - a), toC(c - a), perArea(1 / cross(toB, toC).z) {}

    // Its x and y count from `origin`.
    Slope slopeOf(float a, float b, float c) const {
        return {a, ((b - a) * toC.y - (c - a) * toB.y) * perArea,
                ((c - a) * toB.x - (b - a) * toC.x) * perArea};
    }

    Vec3 origin;
    Vec3 toB;
    Vec3 toC;
    float perArea;
};

}  // namespace facewire::picture
