#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <functional>
#include <vector>

#include "core/avatar/read/models/surface.h"

namespace facewire::picture {

// Rows from the top, of 0xAARRGGBB.
struct ImageView {
    int width = 0;
    int height = 0;
    const std::uint32_t* pixels = nullptr;
};

struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint32_t> pixels{};

    operator ImageView() const { return {width, height, pixels.data()}; }
    bool operator==(const Image&) const = default;
};

inline constexpr std::uint32_t kOpaque = 0xff000000;
inline constexpr std::uint32_t kWhite = UINT32_MAX;

// Decodes an image file, stretched so that each side is a power of two up to `longestSide`. Core
// has no image library of its own. Failures are UserErrors.
using ImageReader = std::function<Image(const ImageSource& source, int longestSide)>;

// `share` of the second, from 0 to 256.
inline std::uint32_t mixed(std::uint32_t one, std::uint32_t other, std::uint32_t share) {
    constexpr std::uint32_t kEven = 0x00ff00ff;
    const std::uint32_t even = ((one & kEven) * (256 - share) + (other & kEven) * share) >> 8U;
    const std::uint32_t odd =
        ((one >> 8U) & kEven) * (256 - share) + ((other >> 8U) & kEven) * share;
    return (even & kEven) | (odd & ~kEven);
}

inline std::uint32_t meanOf(std::uint32_t one, std::uint32_t other) {
    return (one & other) + (((one ^ other) & 0xfefefefeU) >> 1U);
}

// Calls `combine` with the same channel of both pixels, for all four.
template <typename Combine>
std::uint32_t byChannel(std::uint32_t one, std::uint32_t other, const Combine& combine) {
    const auto channel = [&](std::uint32_t shift) -> std::uint32_t {
        return combine((one >> shift) & 255U, (other >> shift) & 255U) << shift;
    };
    return channel(0) | channel(8) | channel(16) | channel(24);
}

inline std::uint32_t multiplied(std::uint32_t one, std::uint32_t other) {
    return byChannel(one, other,
                     [](std::uint32_t a, std::uint32_t b) { return a * (b + 1) >> 8U; });
}

// Each side half as long, but at least 1.
Image halved(const ImageView& image);

// An image whose sides are powers of two, and its halvings for showing it small. It repeats.
class Texture {
public:
    explicit Texture(Image image);

    // The level at which a texel is about as large as a pixel, for a triangle of that area.
    const Image& levelFor(const std::array<Uv, 3>& uvs, float perArea) const {
        const auto bits = std::bit_cast<std::uint32_t>(texelsPerPixel(uvs, perArea));
        const int exponent = static_cast<int>(bits >> 23U) - 127;
        return levels_[std::clamp(exponent / 2, 0, lastLevel_)];
    }

    // Its texels would then show as squares.
    bool isEnlarged(const std::array<Uv, 3>& uvs, float perArea) const {
        return texelsPerPixel(uvs, perArea) < 0.5F;
    }

    // In or near a triangle.
    std::uint32_t leastAlphaIn(const std::array<Uv, 3>& uvs) const;

private:
    static constexpr int kCells = 64;

    float texelsPerPixel(const std::array<Uv, 3>& uvs, float perArea) const {
        const float area = (uvs[1].u - uvs[0].u) * (uvs[2].v - uvs[0].v) -
                           (uvs[2].u - uvs[0].u) * (uvs[1].v - uvs[0].v);
        return std::abs(area * perArea) * texels_;
    }

    std::vector<Image> levels_;
    float texels_;
    int lastLevel_ = 0;
    std::vector<std::uint8_t> leastAlphas_;  // Of each cell of a grid.
};

// A place along one side of a texture's level, in 65,536ths of a texel. It wraps as the level does.
inline std::uint32_t inTexelSteps(float place, int side) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(
        std::min(std::max(place, -1e6F), 1e6F) * static_cast<float>(side << 16)));
}

inline std::uint32_t nearestTexel(const ImageView& level, std::uint32_t x, std::uint32_t y) {
    return level
        .pixels[((y >> 16U) & (level.height - 1)) * level.width + ((x >> 16U) & (level.width - 1))];
}

inline std::uint32_t blendedTexel(const ImageView& level, std::uint32_t x, std::uint32_t y) {
    constexpr std::uint32_t kHalf = 0x8000;
    constexpr std::uint64_t kChannels = 0x00ff00ff00ff00ff;
    // With a byte of room beside each channel, one product weighs all four.
    const auto spread = [&](std::uint32_t column, std::uint32_t row) {
        const std::uint64_t texel = nearestTexel(level, column, row);
        return (texel | texel << 24U) & kChannels;
    };
    const std::uint32_t right = ((x - kHalf) >> 8U) & 255U;
    const std::uint32_t low = ((y - kHalf) >> 8U) & 255U;
    const std::uint32_t both = right * low >> 8U;
    const std::uint64_t sum = spread(x - kHalf, y - kHalf) * (256 - right - low + both) +
                              spread(x + kHalf, y - kHalf) * (right - both) +
                              spread(x - kHalf, y + kHalf) * (low - both) +
                              spread(x + kHalf, y + kHalf) * both;
    const std::uint64_t mean = (sum >> 8U) & kChannels;
    return static_cast<std::uint32_t>(mean | mean >> 24U);
}

}  // namespace facewire::picture
