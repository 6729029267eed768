#include "core/avatar/picture/shading.h"

namespace facewire::picture {
namespace {

constexpr std::uint32_t kOpaque = 0xff000000;
constexpr std::uint32_t kBackdropTop = 0xff3b3f63;
constexpr std::uint32_t kBackdropBottom = 0xff272b42;
constexpr std::uint32_t kInk = 0xff402838;

// A texture has its own shadows.
constexpr float kPlainAmbient = 0.42F;
constexpr float kTexturedAmbient = 0.84F;

constexpr std::uint32_t kWhite = UINT32_MAX;

std::uint32_t meanOf(std::uint32_t one, std::uint32_t other) {
    return (one & other) + (((one ^ other) & 0xfefefefeU) >> 1U);
}

int greenOf(std::uint32_t pixel) {
    return static_cast<int>((pixel >> 8U) & 255U);
}

}  // namespace

const Image& Shader::shade(const Puppet& puppet, const ProjectedPoints& points,
                           const Raster& raster, int outline) {
    const int width = image_.width = raster.width();
    const int height = image_.height = raster.height();
    image_.pixels.resize(static_cast<std::size_t>(width) * height);
    preparePaints(puppet, points, raster);
    const Raster::Hit* hits = raster.hits().data();
    std::uint32_t* pixels = image_.pixels.data();
    for (int row = 0; row < height; ++row) {
        const std::uint32_t backdrop = mixed(kBackdropTop, kBackdropBottom, 256 * row / height);
        for (int column = 0; column < width; ++column, ++hits, ++pixels) {
            if (*hits == 0) {
                *pixels = backdrop;
                continue;
            }
            const Paint& paint = paints_[paintOfTriangle_[Raster::numberOf(*hits)]];
            const std::uint32_t u = paint.u.at(column, row);
            const std::uint32_t v = paint.v.at(column, row);
            const std::uint32_t texel = paint.isEnlarged ? blendedTexel(paint.texels, u, v)
                                                         : nearestTexel(paint.texels, u, v);
            const auto& tint = (*paint.tints)[std::min(
                std::max(static_cast<std::int32_t>(paint.light.at(column, row)) >> 16, 0),
                kLightSteps - 1)];
            *pixels =
                kOpaque | (((texel & 0xff0000U) * tint[0] & 0xff000000U) |
                           ((texel & 0xff00U) * tint[1] & 0xff0000U) | (texel & 0xffU) * tint[2]) >>
                              8U;
        }
    }
    if (std::ranges::any_of(paints_, &Paint::isPlain)) {
        outlinePlainParts(raster, outline);
    }
    return image_;
}

void Shader::preparePaints(const Puppet& puppet, const ProjectedPoints& points,
                           const Raster& raster) {
    std::size_t count = 1;
    tints_.clear();
    for (const Puppet::Part& part : puppet.parts) {
        count += part.triangles.size();
        const float ambient = part.texture ? kTexturedAmbient : kPlainAmbient;
        Tints& tints = tints_.emplace_back();
        for (int step = 0; step < kLightSteps; ++step) {
            const Vec3 tint =
                part.colour *
                (256 * (ambient + (1 - ambient) * static_cast<float>(step) / (kLightSteps - 1)));
            tints[step] = {static_cast<std::uint16_t>(tint.x), static_cast<std::uint16_t>(tint.y),
                           static_cast<std::uint16_t>(tint.z)};
        }
    }
    paintOfTriangle_.assign(count, 0);
    for (const Raster::Hit hit : raster.hits()) {
        paintOfTriangle_[Raster::numberOf(hit)] = 1;
    }
    paintOfTriangle_[0] = 0;
    paints_.assign(1, {});
    std::uint32_t* entry = paintOfTriangle_.data();
    for (std::size_t part = 0; part < puppet.parts.size(); ++part) {
        for (std::size_t index = 0; index < puppet.parts[part].triangles.size(); ++index) {
            if (*++entry != 0) {
                *entry = static_cast<std::uint32_t>(paints_.size());
                paints_.push_back(paintOf(puppet.parts[part], index, points, tints_[part]));
            }
        }
    }
}

Shader::Paint Shader::paintOf(const Puppet::Part& part, std::size_t index,
                              const ProjectedPoints& points, const Tints& tints) {
    const Puppet::Point& a = points[part.triangles[index][0]];
    const Puppet::Point& b = points[part.triangles[index][1]];
    const Puppet::Point& c = points[part.triangles[index][2]];
    const Facet facet(a.place, b.place, c.place);
    // It is exact at a pixel beside the triangle, and counted back from there.
    const auto x = static_cast<int>(std::min(std::max(a.place.x, -1e4F), 1e4F));
    const auto y = static_cast<int>(std::min(std::max(a.place.y, -1e4F), 1e4F));
    const auto rampOf = [&](const Facet::Slope& slope, int side) {
        Ramp ramp{0, inTexelSteps(slope.perX, side), inTexelSteps(slope.perY, side)};
        ramp.atCorner = inTexelSteps(slope.at(static_cast<float>(x) - a.place.x,
                                              static_cast<float>(y) - a.place.y),
                                     side) -
                        ramp.at(x, y);
        return ramp;
    };
    Paint paint{{},
                {},
                rampOf(facet.slopeOf(a.light, b.light, c.light), kLightSteps),
                false,
                !part.texture,
                {1, 1, &kWhite},
                &tints};
    if (part.texture) {
        const std::array<Uv, 3>& uvs = part.uvs[index];
        const Image& level = part.texture->levelFor(uvs, facet.perArea);
        paint.u = rampOf(facet.slopeOf(uvs[0].u, uvs[1].u, uvs[2].u), level.width);
        paint.v = rampOf(facet.slopeOf(uvs[0].v, uvs[1].v, uvs[2].v), level.height);
        paint.isEnlarged = part.texture->isFullSize(level);
        paint.texels = level;
    }
    return paint;
}

// A slope changes the depth alike on both sides of a pixel, and an edge in front of it does not.
void Shader::outlinePlainParts(const Raster& raster, int thickness) {
    constexpr auto kLeastStep = static_cast<int>(0.004F * Raster::kDepthSteps);
    constexpr auto kStepsPerShade = static_cast<int>(Raster::kDepthSteps / 4000);
    constexpr std::int64_t kDarkest = 150;
    const Raster::Hit* hits = raster.hits().data();
    const auto depth = [hits](int at) { return static_cast<std::int64_t>(hits[at] >> 32U); };
    const int below = thickness * image_.width;
    for (int at = below; at < std::ssize(image_.pixels) - below; ++at) {
        const std::int64_t step = std::max(depth(at - thickness) + depth(at + thickness),
                                           depth(at - below) + depth(at + below)) -
                                  2 * depth(at);
        if (step > kLeastStep && paints_[paintOfTriangle_[Raster::numberOf(hits[at])]].isPlain) {
            image_.pixels[at] = mixed(image_.pixels[at], kInk,
                                      std::min(kDarkest, (step - kLeastStep) / kStepsPerShade));
        }
    }
}

// Without a branch, so that the compiler works on several pixels at once.
void softenEdges(const Image& image, Image& result) {
    constexpr int kSharp = 24;
    result = image;
    const std::uint32_t* from = image.pixels.data();
    std::uint32_t* to = result.pixels.data();
    const int below = image.width;
    const int end = static_cast<int>(image.pixels.size()) - below;
    for (int at = below; at < end; ++at) {
        const int across = std::abs(greenOf(from[at - 1]) - greenOf(from[at + 1]));
        const int down = std::abs(greenOf(from[at - below]) - greenOf(from[at + below]));
        const std::uint32_t sideways = meanOf(from[at - 1], from[at + 1]);
        const std::uint32_t upright = meanOf(from[at - below], from[at + below]);
        const std::uint32_t own = from[at];
        const std::uint32_t softened = meanOf(own, across > down ? upright : sideways);
        to[at] = std::max(across, down) > kSharp ? softened : own;
    }
}

}  // namespace facewire::picture
