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
    // Triangles are numbered from 1 through all parts, and 0 is the backdrop. The largest depth is
    // the nearest.
    struct Pixels {
        std::vector<std::uint32_t> numbers;
        std::vector<std::int32_t> depths;
    };

    // Pixels of a row at which a triangle that blends lies before the nearest.
    struct Veil {
        std::uint32_t number;
        std::int16_t row;
        std::int16_t left;
        std::int16_t right;
    };

    static constexpr float kDepthSteps = 1 << 20;

    // Anticlockwise is the front, unless it `isMirror`.
    void draw(const Puppet& puppet, const ProjectedPoints& points, int width, int height,
              bool isMirror);

    int width() const { return width_; }
    int height() const { return height_; }
    const Pixels& pixels() const { return pixels_; }
    const std::vector<Veil>& veils() const { return veils_; }  // In the order of drawing.

private:
    // The first pixel at or after a point, within the picture or just past it.
    struct Cell {
        std::int16_t x;
        std::int16_t y;
    };

    enum class Pass { Solid, CutOut, Blended };

    // Part of a row that one triangle covers. Depths are unsigned here, so that they may wrap.
    struct Span {
        std::uint32_t number;
        int row;
        int left;
        int right;
        std::uint32_t depth;
        std::uint32_t perColumn;
    };

    void fill(Span span);
    void fillOpaqueTexels(const Span& span, const Mapping& mapping, std::uint32_t leastAlpha);
    void addVeils(const Span& span);

    template <Pass kPass>
    void drawPart(const Puppet::Part& part, std::uint32_t firstNumber,
                  const ProjectedPoints& points, bool isMirror);

    int width_ = 0;
    int height_ = 0;
    Pixels pixels_;
    std::vector<Veil> veils_;
    std::vector<Cell> cells_;
};

}  // namespace facewire::picture
