#pragma once

#include "core/avatar/picture/raster.h"

namespace facewire::picture {

// From the picture's top to its bottom.
struct Backdrop {
    std::uint32_t top = 0xff3b3f63;
    std::uint32_t bottom = 0xff272b42;
};

// Colours each pixel by its triangle, or as the backdrop, and then lays the veils over them.
class Shader {
public:
    // Parts without a texture get outlines of that thickness, which show their lashes and lips.
    const Image& shade(const Puppet& puppet, const ProjectedPoints& points, const Raster& raster,
                       const Backdrop& backdrop, int outline);

private:
    // A part's colour at each strength of light.
    static constexpr int kLightSteps = 64;
    using Tints = std::array<std::uint32_t, kLightSteps>;

    // All that the pixels of one triangle need.
    struct Paint {
        Mapping mapping;
        Ramp light;
        bool isPlain = false;
        const Tints* tints = nullptr;
        const Puppet::Part* part = nullptr;
        std::size_t colours = 0;  // Among pointColours_, or 0 for none.
    };

    Paint paintOf(const Puppet::Part& part, std::size_t index, const ProjectedPoints& points,
                  const Tints& tints);
    void preparePaints(const Puppet& puppet, const ProjectedPoints& points, const Raster& raster);
    void gather(const Paint& paint, int row, int left, int right);
    void shadeRow(const Raster& raster, int row, std::uint32_t backdrop);
    void outlinePlainParts(const Raster& raster, int thickness);
    void layVeil(const Raster::Veil& veil);

    std::vector<Tints> tints_;
    std::vector<std::uint32_t> paintOfTriangle_;
    std::vector<Paint> paints_;  // Of the triangles that show.
    std::vector<std::array<Ramp, 3>> pointColours_;
    std::vector<std::uint32_t> rowTexels_;
    std::vector<std::uint32_t> rowTints_;
    Image image_;
};

// A pixel on a sharp edge takes some of its neighbours along that edge.
void softenEdges(const Image& image, Image& result);

}  // namespace facewire::picture
