#include "core/avatar/picture/shading.h"

namespace facewire::picture {
namespace {

constexpr std::uint32_t kInk = 0xff402838;

// A texture has its own shadows, and colours on the points have some.
constexpr float kPlainAmbient = 0.42F;
constexpr float kColouredAmbient = 0.7F;
constexpr float kTexturedAmbient = 0.84F;

// Of a ramp, from 0 to `steps` - 1.
inline int stepOf(std::uint32_t value, int steps) {
    return std::min(std::max(static_cast<std::int32_t>(value) >> 16, 0), steps - 1);
}

int greenOf(std::uint32_t pixel) {
    return static_cast<int>((pixel >> 8U) & 255U);
}

}  // namespace

// It has the texel's opacity.
inline std::uint32_t Shader::colourAt(const Paint& paint, int column, int row) const {
    std::uint32_t texel = paint.mapping.texelAt(column, row);
    if (paint.colours != 0) {
        std::uint32_t colour = 255;
        for (const Ramp& channel : pointColours_[paint.colours]) {
            colour = colour << 8U | stepOf(channel.at(column, row), 256);
        }
        texel = multiplied(texel, colour);
    }
    const auto& tint = (*paint.tints)[stepOf(paint.light.at(column, row), kLightSteps)];
    return (texel & kOpaque) |
           (((texel & 0xff0000U) * tint[0] & 0xff000000U) |
            ((texel & 0xff00U) * tint[1] & 0xff0000U) | (texel & 0xffU) * tint[2]) >>
               8U;
}

const Image& Shader::shade(const Puppet& puppet, const ProjectedPoints& points,
                           const Raster& raster, const Backdrop& backdrop, int outline) {
    const int width = image_.width = raster.width();
    const int height = image_.height = raster.height();
    image_.pixels.resize(static_cast<std::size_t>(width) * height);
    preparePaints(puppet, points, raster);
    const Raster::Hit* hits = raster.hits().data();
    std::uint32_t* pixels = image_.pixels.data();
    for (int row = 0; row < height; ++row) {
        const std::uint32_t behind = mixed(backdrop.top, backdrop.bottom, 256 * row / height);
        for (int column = 0; column < width; ++column, ++hits, ++pixels) {
            *pixels = *hits == 0
                          ? behind
                          : kOpaque | colourAt(paints_[paintOfTriangle_[Raster::numberOf(*hits)]],
                                               column, row);
        }
    }
    if (std::ranges::any_of(paints_, &Paint::isPlain)) {
        outlinePlainParts(raster, outline);
    }
    for (const Raster::Veil& veil : raster.veils()) {
        layVeil(veil);
    }
    return image_;
}

void Shader::preparePaints(const Puppet& puppet, const ProjectedPoints& points,
                           const Raster& raster) {
    std::size_t count = 1;
    tints_.clear();
    for (const Puppet::Part& part : puppet.parts) {
        count += part.triangles.size();
        const float ambient = part.texture           ? kTexturedAmbient
                              : part.colours.empty() ? kPlainAmbient
                                                     : kColouredAmbient;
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
    for (const Raster::Veil& veil : raster.veils()) {
        paintOfTriangle_[veil.number] = 1;
    }
    paintOfTriangle_[0] = 0;
    pointColours_.resize(1);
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
    Paint paint{part.texture ? Mapping(*part.texture, part.uvs[index], facet) : Mapping(),
                facet.rampOf(a.light, b.light, c.light, kLightSteps),
                !part.texture && part.colours.empty(), &tints, &part};
    if (!part.colours.empty()) {
        const auto channel = [&, &corners = part.colours[index]](std::uint32_t shift) {
            const auto of = [&](std::size_t corner) {
                return static_cast<float>((corners[corner] >> shift) & 255U);
            };
            return facet.rampOf(of(0), of(1), of(2), 1);
        };
        paint.colours = pointColours_.size();
        pointColours_.push_back({channel(16), channel(8), channel(0)});
    }
    return paint;
}

void Shader::layVeil(const Raster::Veil& veil) {
    const Paint& paint = paints_[paintOfTriangle_[veil.number]];
    std::uint32_t* pixels = &image_.pixels[static_cast<std::size_t>(veil.row) * image_.width];
    for (int column = veil.left; column < veil.right; ++column) {
        std::uint32_t colour = colourAt(paint, column, veil.row);
        const std::uint32_t share = (colour >> 24U) * paint.part->opacity / 255;
        if (paint.part->blend == Material::Blend::Add) {
            colour = byChannel(pixels[column], colour, [](std::uint32_t one, std::uint32_t other) {
                return std::min(one + other, 255U);
            });
        } else if (paint.part->blend == Material::Blend::Multiply) {
            colour = multiplied(pixels[column], colour);
        }
        pixels[column] = kOpaque | mixed(pixels[column], colour, share);
    }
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
