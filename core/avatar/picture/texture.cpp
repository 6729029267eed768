#include "core/avatar/picture/texture.h"

#include <algorithm>

namespace facewire::picture {

Image halved(const ImageView& image) {
    Image half{std::max(1, image.width / 2), std::max(1, image.height / 2)};
    half.pixels.resize(static_cast<std::size_t>(half.width) * half.height);
    const int right = image.width > 1 ? 1 : 0;
    const int below = image.height > 1 ? image.width : 0;
    for (int y = 0; y < half.height; ++y) {
        for (int x = 0; x < half.width; ++x) {
            const std::uint32_t* from = &image.pixels[2 * (y * image.width + x)];
            half.pixels[y * half.width + x] =
                meanOf(meanOf(from[0], from[right]), meanOf(from[below], from[below + right]));
        }
    }
    return half;
}

Texture::Texture(Image image)
    : texels_(static_cast<float>(image.pixels.size())), leastAlphas_(kCells * kCells, UINT8_MAX) {
    const int width = std::max(image.width, kCells);
    const int height = std::max(image.height, kCells);
    for (int y = 0; y < height; ++y) {
        const std::uint32_t* row = &image.pixels[y / (height / image.height) * image.width];
        std::uint8_t* cells = &leastAlphas_[y / (height / kCells) * kCells];
        for (int x = 0; x < width; ++x) {
            std::uint8_t& cell = cells[x / (width / kCells)];
            cell = std::min<std::uint8_t>(cell, row[x / (width / image.width)] >> 24U);
        }
    }
    levels_.push_back(std::move(image));
    for (; levels_.back().pixels.size() > 1; ++lastLevel_) {
        levels_.push_back(halved(levels_.back()));
    }
}

std::uint32_t Texture::leastAlphaIn(const std::array<Uv, 3>& uvs) const {
    constexpr int kMostCellsAcross = 16;
    const auto cellsAlong = [&](float Uv::*axis) {
        const auto [low, high] = std::minmax({uvs[0].*axis, uvs[1].*axis, uvs[2].*axis});
        return std::pair(static_cast<int>(std::floor(low * kCells)),
                         static_cast<int>(std::floor(high * kCells)));
    };
    const auto [left, right] = cellsAlong(&Uv::u);
    const auto [top, bottom] = cellsAlong(&Uv::v);
    if (std::max(right - left, bottom - top) > kMostCellsAcross) {
        return 0;
    }
    std::uint8_t least = UINT8_MAX;
    for (int y = top; y <= bottom; ++y) {
        for (int x = left; x <= right; ++x) {
            least = std::min(least, leastAlphas_[(y & (kCells - 1)) * kCells + (x & (kCells - 1))]);
        }
    }
    return least;
}

}  // namespace facewire::picture
