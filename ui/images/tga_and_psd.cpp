#include "ui/images/tga_and_psd.h"

#include <algorithm>
#include <cstdlib>

// These are strangers' files. So the library is built with its two simplest decoders alone, and
// gets cleared memory, which it leaves unwritten where a file ends early.
#define STBI_ONLY_TGA
#define STBI_ONLY_PSD
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_NO_SIMD
#define STBI_MALLOC(size) std::calloc(1, size)
#define STBI_REALLOC std::realloc
#define STBI_FREE std::free
#ifndef __clang_analyzer__  // It would report on the library's own code.
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

namespace facewire::ui {
namespace {

// The library takes what is missing for zeros, and says nothing of it.
struct Reading {
    QIODevice& file;
    bool ranOut = false;
};

constexpr stbi_io_callbacks kFromDevice{
    [](void* user, char* bytes, int wanted) {
        auto& reading = *static_cast<Reading*>(user);
        const qint64 count = std::max<qint64>(0, reading.file.read(bytes, wanted));
        reading.ranOut = reading.ranOut || (count == 0 && wanted > 0);
        return static_cast<int>(count);
    },
    [](void* user, int count) {
        QIODevice& file = static_cast<Reading*>(user)->file;
        file.seek(std::min(file.pos() + count, file.size()));
    },
    [](void* user) { return static_cast<Reading*>(user)->file.atEnd() ? 1 : 0; }};

}  // namespace

QSize sizeOfTgaOrPsd(QIODevice& file) {
    file.seek(0);
    Reading reading{file};
    QSize size;
    int channels = 0;
    const bool isKnown = stbi_info_from_callbacks(&kFromDevice, &reading, &size.rwidth(),
                                                  &size.rheight(), &channels) != 0;
    return isKnown ? size : QSize();
}

QImage readTgaOrPsd(QIODevice& file) {
    file.seek(0);
    Reading reading{file};
    int width = 0;
    int height = 0;
    int channels = 0;
    // Converting takes a second copy, so only grey with alpha, for which Qt has no format, is.
    stbi_info_from_callbacks(&kFromDevice, &reading, &width, &height, &channels);
    channels = channels == STBI_grey_alpha ? STBI_rgb_alpha : channels;
    file.seek(0);
    stbi_uc* pixels =
        stbi_load_from_callbacks(&kFromDevice, &reading, &width, &height, nullptr, channels);
    if (pixels == nullptr || reading.ranOut) {
        stbi_image_free(pixels);
        return {};
    }
    const QImage::Format format = channels == STBI_grey  ? QImage::Format_Grayscale8
                                  : channels == STBI_rgb ? QImage::Format_RGB888
                                                         : QImage::Format_RGBA8888;
    return {pixels, width, height, qsizetype{width} * channels, format, stbi_image_free, pixels};
}

}  // namespace facewire::ui
