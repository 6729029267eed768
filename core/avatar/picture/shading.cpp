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

// Byte by byte, which the compiler does for many at once.
void multiply(const std::uint32_t* texels, const std::uint32_t* tints, int count,
              std::uint32_t* result) {
    const auto* one = reinterpret_cast<const std::uint8_t*>(texels);
    const auto* other = reinterpret_cast<const std::uint8_t*>(tints);
    auto* product = reinterpret_cast<std::uint8_t*>(result);
    for (int at = 0; at < 4 * count; ++at) {
        product[at] = static_cast<std::uint16_t>(one[at] * (other[at] + 1)) >> 8U;
    }
}

}  // namespace

// A pixel's colour is the product of its texel and its tint.
inline void Shader::gather(const Paint& paint, int row, int left, int right) {
    std::uint32_t* texels = rowTexels_.data();
    std::uint32_t* tints = rowTints_.data();
    // Copies, which the compiler can keep in registers.
    const Mapping mapping = paint.mapping;
    const Ramp light = paint.light;
    const Tints& ofLight = *paint.tints;
    for (int column = left; column < right; ++column) {
        texels[column] = mapping.texelAt(column, row);
        tints[column] = ofLight[stepOf(light.at(column, row), kLightSteps)];
    }
    if (paint.colours == 0) {
        return;
    }
    const auto [red, green, blue] = pointColours_[paint.colours];
    for (int column = left; column < right; ++column) {
        tints[column] =
            multiplied(tints[column], kOpaque | stepOf(red.at(column, row), 256) << 16U |
                                          stepOf(green.at(column, row), 256) << 8U |
                                          stepOf(blue.at(column, row), 256));
    }
}

void Shader::shadeRow(const Raster& raster, int row, std::uint32_t backdrop) {
    const int width = image_.width;
    const std::size_t start = static_cast<std::size_t>(row) * width;
    const std::uint32_t* numbers = &raster.pixels().numbers[start];
    for (int left = 0, right = 0; left < width; left = right) {
        while (right < width && numbers[right] == numbers[left]) {
            ++right;
        }
        if (numbers[left] == 0) {
            std::fill_n(&rowTexels_[left], right - left, backdrop);
            std::fill_n(&rowTints_[left], right - left, kWhite);
        } else {
            gather(paints_[paintOfTriangle_[numbers[left]]], row, left, right);
        }
    }
    for (std::uint32_t& texel : rowTexels_) {
        texel |= kOpaque;
    }
    multiply(rowTexels_.data(), rowTints_.data(), width, &image_.pixels[start]);
}

const Image& Shader::shade(const Puppet& puppet, const ProjectedPoints& points,
                           const Raster& raster, const Backdrop& backdrop, int outline) {
    const int width = image_.width = raster.width();
    const int height = image_.height = raster.height();
    image_.pixels.resize(static_cast<std::size_t>(width) * height);
    preparePaints(puppet, points, raster);
    rowTexels_.resize(width);
    rowTints_.resize(width);
    for (int row = 0; row < height; ++row) {
        shadeRow(raster, row, mixed(backdrop.top, backdrop.bottom, 256 * row / height));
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
            const float light = static_cast<float>(step) / (kLightSteps - 1);
            tints[step] = kOpaque | packedColour(part.colour * (ambient + (1 - ambient) * light));
        }
    }
    paintOfTriangle_.assign(count, 0);
    for (const std::uint32_t number : raster.pixels().numbers) {
        paintOfTriangle_[number] = 1;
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
    gather(paint, veil.row, veil.left, veil.right);
    for (int column = veil.left; column < veil.right; ++column) {
        const std::uint32_t share = (rowTexels_[column] >> 24U) * paint.part->opacity / 255;
        if (share == 0) {
            continue;
        }
        std::uint32_t colour = multiplied(rowTexels_[column], rowTints_[column]);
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
    constexpr int kDarkest = 150;
    const std::int32_t* depths = raster.pixels().depths.data();
    const std::uint32_t* numbers = raster.pixels().numbers.data();
    // Without a sign, since the depths of a damaged model may be anything.
    const auto stepAlong = [depths](int at, int by) {
        return static_cast<std::int32_t>(static_cast<std::uint32_t>(depths[at - by] - depths[at]) +
                                         static_cast<std::uint32_t>(depths[at + by] - depths[at]));
    };
    const int below = thickness * image_.width;
    const int end = static_cast<int>(image_.pixels.size()) - below;
    for (int at = below; at < end; ++at) {
        if (numbers[at] == 0) {
            continue;
        }
        const int step = std::max(stepAlong(at, thickness), stepAlong(at, below));
        if (step > kLeastStep && paints_[paintOfTriangle_[numbers[at]]].isPlain) {
            image_.pixels[at] = mixed(image_.pixels[at], kInk,
                                      std::min(kDarkest, (step - kLeastStep) / kStepsPerShade));
        }
    }
}

// Without a branch, so that the compiler works on several pixels at once.
void softenEdges(const Image& image, Image& result) {
    constexpr int kSharp = 24;
    result.width = image.width;
    result.height = image.height;
    result.pixels.resize(image.pixels.size());
    const std::uint32_t* from = image.pixels.data();
    std::uint32_t* to = result.pixels.data();
    const int below = image.width;
    const int end = static_cast<int>(image.pixels.size()) - below;
    std::copy_n(from, below, to);
    std::copy_n(from + end, below, to + end);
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
