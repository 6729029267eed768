#include "ui/images/images.h"

#include <QBuffer>
#include <QImageReader>
#include <bit>

#include "core/avatar/read/models/model_file.h"
#include "core/base/text.h"
#include "core/base/user_error.h"

namespace facewire::ui {
namespace {

constexpr std::uint64_t kMostMegabytes = 64;

[[noreturn]] void refuse(const Phrase& cause) {
    throw UserError(cause,
                    Phrase::tr("Plain shading is shown in its place. VRChat is not affected."));
}

QByteArray bytesOf(const ImageSource& source) {
    if (source.bytes) {
        return QByteArray::fromStdString(
            source.bytes->substr(source.start, source.size > 0 ? source.size : std::string::npos));
    }
    ModelFile file(source.file);
    const std::uint64_t size = source.size > 0 ? source.size : file.size();
    if (size > kMostMegabytes << 20U) {
        refuse(Phrase::tr("The texture {0} is larger than the limit of {1} MB.")
                   .with(inQuotes(source.name), kMostMegabytes));
    }
    file.seek(source.start);
    return QByteArray::fromStdString(file.read(size));
}

}  // namespace

picture::Image readImage(const ImageSource& source, int longestSide) {
    QByteArray bytes = bytesOf(source);
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer);
    const QSize size(reader.size().width(),
                     std::abs(reader.size().height()));  // A BMP may count down.
    if (std::int64_t{size.width()} * size.height() > picture::kMaxImagePixels) {
        refuse(Phrase::tr("The texture {0} is {1} by {2} pixels, and the limit is 4096 by 8192.")
                   .with(inQuotes(source.name), size.width(), size.height()));
    }
    QImage image = size.isEmpty() ? QImage() : reader.read();
    if (image.isNull()) {
        refuse(Phrase::tr("The texture {0} is damaged, or is not a PNG, JPEG or BMP image.")
                   .with(inQuotes(source.name)));
    }
    const auto side = [&](int length) {
        return std::min(longestSide,
                        static_cast<int>(std::bit_ceil(static_cast<unsigned>(length))));
    };
    // Smooth scaling would lose the colour of what is transparent, which an opaque material shows.
    const QSize wanted(side(image.width()), side(image.height()));
    const bool halves = image.width() > wanted.width() && image.height() > wanted.height();
    image = image.scaled(halves ? 2 * wanted : wanted);
    image.convertTo(QImage::Format_ARGB32);
    const auto* pixels = reinterpret_cast<const std::uint32_t*>(image.constBits());
    const picture::ImageView view{image.width(), image.height(), pixels};
    return halves ? picture::halved(view)
                  : picture::Image{
                        view.width, view.height, {pixels, pixels + view.width * view.height}};
}

QImage viewOf(const picture::Image& image) {
    return {reinterpret_cast<const uchar*>(image.pixels.data()), image.width, image.height,
            QImage::Format_RGB32};
}

}  // namespace facewire::ui
