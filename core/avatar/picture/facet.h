#pragma once

#include "core/avatar/picture/texture.h"

// How values run across one triangle of a picture.
namespace facewire::picture {

// A value across the picture in fixed point. It wraps, as a texture does.
struct Ramp {
    std::uint32_t atCorner = 0;
    std::uint32_t perX = 0;
    std::uint32_t perY = 0;

    std::uint32_t at(std::uint32_t x, std::uint32_t y) const {
        return atCorner + perX * x + perY * y;
    }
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

    // In 65,536ths of which `steps` make 1. It is exact at a pixel beside the triangle, and counted
    // back from there.
    Ramp rampOf(float a, float b, float c, int steps) const {
        constexpr float kFarthestPixel = 1e4F;
        const auto x =
            static_cast<int>(std::min(std::max(origin.x, -kFarthestPixel), kFarthestPixel));
        const auto y =
            static_cast<int>(std::min(std::max(origin.y, -kFarthestPixel), kFarthestPixel));
        const Slope slope = slopeOf(a, b, c);
        const float there =
            slope.at(static_cast<float>(x) - origin.x, static_cast<float>(y) - origin.y);
        Ramp ramp{0, inTexelSteps(slope.perX, steps), inTexelSteps(slope.perY, steps)};
        ramp.atCorner = inTexelSteps(there, steps) - ramp.at(x, y);
        return ramp;
    }

    Vec3 origin;
    Vec3 toB;
    Vec3 toC;
    float perArea;
};

// Which texel a triangle has at each pixel. Without a texture it is white.
struct Mapping {
    Mapping() = default;
    Mapping(const Texture& texture, const std::array<Uv, 3>& uvs, const Facet& facet) {
        const Image& level = texture.levelFor(uvs, facet.perArea);
        texels = level;
        u = facet.rampOf(uvs[0].u, uvs[1].u, uvs[2].u, level.width);
        v = facet.rampOf(uvs[0].v, uvs[1].v, uvs[2].v, level.height);
        isEnlarged = texture.isEnlarged(uvs, facet.perArea);
    }

    std::uint32_t texelAt(std::uint32_t x, std::uint32_t y) const {
        return isEnlarged ? blendedTexel(texels, u.at(x, y), v.at(x, y))
                          : nearestTexel(texels, u.at(x, y), v.at(x, y));
    }

    ImageView texels{1, 1, &kWhite};
    Ramp u;
    Ramp v;
    bool isEnlarged = false;
};

}  // namespace facewire::picture
