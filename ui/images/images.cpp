#include "ui/images/images.h"

#include <QBuffer>
#include <QFile>
#include <QImageReader>
#include <bit>

#include "core/avatar/read/models/model_file.h"
#include "core/base/text.h"
#include "core/base/user_error.h"
#include "ui/images/tga_and_psd.h"

namespace facewire::ui {
namespace {

// One texture is decoded at a time, and at most this much is held for that moment.
constexpr int kMostSide = 8192;
constexpr int kMostDecodedMegabytes = 256;

// Of an image inside a model, which is read whole.
constexpr std::uint64_t kMostEmbeddedMegabytes = 64;

// Above this, Qt is asked to scale an image as it decodes, which spares most of that memory.
constexpr std::int64_t kMostPixelsDecodedWhole = std::int64_t{4096} * 4096;

// A PNG's depth, kind of colour and interlacing. A plain one has 8 bits of RGB or RGBA, row by row.
constexpr int kPlaceOfPngForm = 24;
constexpr int kSizeOfPngForm = 5;

[[noreturn]] void refuse(const Phrase& cause) {
    throw UserError(cause,
                    Phrase::tr("Plain shading is shown in its place. VRChat is not affected."));
}

std::unique_ptr<QIODevice> deviceOf(const ImageSource& source) {
    auto buffer = std::make_unique<QBuffer>();
    if (source.bytes) {
        buffer->setData(QByteArray::fromStdString(
            source.bytes->substr(source.start, source.size > 0 ? source.size : std::string::npos)));
        return buffer;
    }
    ModelFile file(source.file);  // It has the words for a file that cannot be opened.
    if (source.size == 0) {
        return std::make_unique<QFile>(qtPath(source.file));
    }
    if (source.size > kMostEmbeddedMegabytes << 20U) {
        refuse(Phrase::tr("The texture {0} is larger than the limit of {1} MB.")
                   .with(inQuotes(source.name), kMostEmbeddedMegabytes));
    }
    file.seek(source.start);
    buffer->setData(QByteArray::fromStdString(file.read(source.size)));
    return buffer;
}

std::int64_t pixelsOf(const QSize& size) {
    return std::int64_t{size.width()} * size.height();
}

void requireWithinLimit(const ImageSource& source, const QSize& size, int bytesOfPixel = 4) {
    if (std::max(size.width(), size.height()) > kMostSide) {
        refuse(Phrase::tr("The texture {0} is {1} by {2} pixels, and the limit is {3} by {3}.")
                   .with(inQuotes(source.name), size.width(), size.height(), kMostSide));
    }
    if (pixelsOf(size) * bytesOfPixel > std::int64_t{kMostDecodedMegabytes} << 20U) {
        refuse(Phrase::tr("The texture {0} is larger than the limit of {1} MB.")
                   .with(inQuotes(source.name), kMostDecodedMegabytes));
    }
}

QSize wantedSize(const QSize& size, int longestSide) {
    const auto side = [&](int length) {
        return std::min(longestSide,
                        static_cast<int>(std::bit_ceil(static_cast<unsigned>(length))));
    };
    return {side(size.width()), side(size.height())};
}

// Any other image Qt would decode whole, and then copy once more to scale it.
bool isScaledWhileDecoded(const QByteArray& header, const QImageReader& reader) {
    const QByteArray form = header.mid(kPlaceOfPngForm);
    const bool isPlainPng = form == QByteArray("\x08\x02\0\0\0", kSizeOfPngForm) ||
                            form == QByteArray("\x08\x06\0\0\0", kSizeOfPngForm);
    return reader.supportsOption(QImageIOHandler::ScaledSize) &&
           (reader.format() == "jpeg" || isPlainPng);
}

// Null if it is damaged. The content decides the format, and a TGA has no mark, so it is tried
// last.
QImage decoded(const ImageSource& source, int longestSide) {
    const std::unique_ptr<QIODevice> device = deviceOf(source);
    if (!device->open(QIODevice::ReadOnly)) {
        return {};
    }
    const QByteArray start = device->peek(kPlaceOfPngForm + kSizeOfPngForm);
    if (!start.startsWith("\x89PNG") && !start.startsWith("\xff\xd8") && !start.startsWith("BM")) {
        const QSize size = sizeOfTgaOrPsd(*device);
        if (size.isEmpty()) {
            return {};
        }
        requireWithinLimit(source, size);
        return readTgaOrPsd(*device);
    }
    QImageReader reader(device.get());
    reader.setDecideFormatFromContent(true);
    // A BMP may count down.
    const QSize size(reader.size().width(), std::abs(reader.size().height()));
    if (size.isEmpty()) {
        return {};
    }
    requireWithinLimit(source, size,
                       QImage::toPixelFormat(reader.imageFormat()).bitsPerPixel() / 8);
    if (pixelsOf(size) > kMostPixelsDecodedWhole && isScaledWhileDecoded(start, reader)) {
        reader.setScaledSize(wantedSize(size, longestSide));
    }
    QImageReader::setAllocationLimit(kMostDecodedMegabytes);
    return reader.read();
}

// Qt's own scaling loses the colour of what is transparent, which an opaque material shows. Each
// pixel is the mean of four, and rows are converted one by one, so that no second copy is made.
picture::Image resampled(const QImage& image, const QSize& size) {
    const auto sampleOf = [](int index, int half, int wanted, int given) {
        return (4 * index + 2 * half + 1) * given / (4 * wanted);
    };
    picture::Image result{size.width(), size.height()};
    result.pixels.reserve(pixelsOf(size));
    for (int y = 0; y < size.height(); ++y) {
        const auto rowOf = [&](int half) {
            return image.copy(0, sampleOf(y, half, size.height(), image.height()), image.width(), 1)
                .convertedTo(QImage::Format_ARGB32);
        };
        const QImage upperRow = rowOf(0);
        const QImage lowerRow = rowOf(1);
        const auto* upper = reinterpret_cast<const QRgb*>(upperRow.constBits());
        const auto* lower = reinterpret_cast<const QRgb*>(lowerRow.constBits());
        for (int x = 0; x < size.width(); ++x) {
            const int left = sampleOf(x, 0, size.width(), image.width());
            const int right = sampleOf(x, 1, size.width(), image.width());
            result.pixels.push_back(picture::meanOf(picture::meanOf(upper[left], upper[right]),
                                                    picture::meanOf(lower[left], lower[right])));
        }
    }
    return result;
}

}  // namespace

picture::Image readImage(const ImageSource& source, int longestSide) {
    const QImage image = decoded(source, longestSide);
    if (image.isNull()) {
        refuse(Phrase::tr(
                   "The texture {0} is damaged, or is not a PNG, JPEG, TGA, BMP or RGB PSD image.")
                   .with(inQuotes(source.name)));
    }
    return resampled(image, wantedSize(image.size(), longestSide));
}

QImage viewOf(const picture::Image& image) {
    return {reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
            QImage::Format_RGB32};
}

}  // namespace facewire::ui
