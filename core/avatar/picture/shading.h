#pragma once

#include "core/avatar/picture/raster.h"

namespace facewire::picture {

// Colours each pixel by its triangle, or as the backdrop.
class Shader {
public:
    // Parts without a texture get outlines of that thickness, which show their lashes and lips.
    const Image& shade(const Puppet& puppet, const ProjectedPoints& points, const Raster& raster,
                       int outline);

private:
    // A value across the picture in fixed point. It wraps, as a texture does.
    struct Ramp {
        std::uint32_t atCorner = 0;
        std::uint32_t perX = 0;
        std::uint32_t perY = 0;

        std::uint32_t at(std::uint32_t x, std::uint32_t y) const {
            return atCorner + perX * x + perY * y;
        }
    };

    // A part's colour at each strength of light, in 256ths of a texel's red, green and blue.
    static constexpr int kLightSteps = 64;
    using Tints = std::array<std::array<std::uint16_t, 4>, kLightSteps>;

    // All that the pixels of one triangle need.
    struct Paint {
        Ramp u;
        Ramp v;
        Ramp light;
        bool isEnlarged = false;
        bool isPlain = false;
        ImageView texels;
        const Tints* tints = nullptr;
    };

    static Paint paintOf(const Puppet::Part& part, std::size_t index, const ProjectedPoints& points,
                         const Tints& tints);
    void preparePaints(const Puppet& puppet, const ProjectedPoints& points, const Raster& raster);
    void outlinePlainParts(const Raster& raster, int thickness);

    std::vector<Tints> tints_;
    std::vector<std::uint32_t> paintOfTriangle_;
    std::vector<Paint> paints_;  // Of the triangles that show.
    Image image_;
};

// A pixel on a sharp edge takes some of its neighbours along that edge.
void softenEdges(const Image& image, Image& result);

}  // namespace facewire::picture
