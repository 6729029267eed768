#pragma once

#include "core/avatar/picture/facet.h"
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

    // Pixels of a row at which a triangle that blends lies before the nearest.
    struct Veil {
        std::uint32_t number;
        std::int16_t row;
        std::int16_t left;
        std::int16_t right;
    };

    static constexpr float kDepthSteps = 1 << 20;

    static std::uint32_t numberOf(Hit hit) { return static_cast<std::uint32_t>(hit); }

    // Anticlockwise is the front, unless it `isMirror`.
    void draw(const Puppet& puppet, const ProjectedPoints& points, int width, int height,
              bool isMirror);

    int width() const { return width_; }
    int height() const { return height_; }
    const std::vector<Hit>& hits() const { return hits_; }
    const std::vector<Veil>& veils() const { return veils_; }  // In the order of drawing.

private:
    // The first pixel at or after a point, within the picture or just past it.
    struct Cell {
        std::int16_t x;
        std::int16_t y;
    };

    enum class Pass { Solid, CutOut, Blended };

    void addVeils(Hit hit, Hit perColumn, int row, int left, int right);

    template <Pass kPass>
    void drawPart(const Puppet::Part& part, std::uint32_t firstNumber,
                  const ProjectedPoints& points, bool isMirror);

    int width_ = 0;
    int height_ = 0;
    std::vector<Hit> hits_;
    std::vector<Veil> veils_;
    std::vector<Cell> cells_;
};

}  // namespace facewire::picture
