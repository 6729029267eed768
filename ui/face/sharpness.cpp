#include "ui/face/sharpness.h"

#include <QElapsedTimer>
#include <QPainter>

#include "ui/images/images.h"

namespace facewire::ui {
namespace {

constexpr std::array kSharpnesses{2., 1., 0.85, 0.72, 0.6, 0.5, 0.4, 0.3};
constexpr int kTries = 3;

constexpr double kLeastRows = 144;      // Fewer would hide a blink.
constexpr double kMostSamples = 1.5e6;  // No PC draws more in time.

}  // namespace

void drawFace(QPainter& target, const QRect& area, picture::Painter& painter,
              const picture::Puppet& puppet, const picture::Pose& pose, picture::View view,
              double sharpness) {
    const QSize pixels =
        (QSize(view.width, view.height) * std::min(sharpness, 1.)).expandedTo({2, 2});
    view.width = pixels.width();
    view.height = pixels.height();
    view.isFine = sharpness > 1;
    target.setRenderHint(QPainter::SmoothPixmapTransform);
    target.drawImage(area, viewOf(painter.paint(puppet, pose, view)));
}

double affordableSharpness(picture::Painter& painter, const picture::Puppet& puppet,
                           const picture::View& view, double milliseconds) {
    QImage scratch(view.width, view.height, QImage::Format_RGB32);
    QPainter target(&scratch);
    // The quickest try counts, since other programs and cold caches only add time.
    const auto isDrawnInTime = [&](double sharpness) {
        for (int tried = 0; tried < kTries; ++tried) {
            QElapsedTimer clock;
            clock.start();
            drawFace(target, scratch.rect(), painter, puppet, {}, view, sharpness);
            if (static_cast<double>(clock.nsecsElapsed()) < milliseconds * 1e6) {
                return true;
            }
        }
        return false;
    };
    const double least = std::min(1., kLeastRows / view.height);
    for (const double sharpness : kSharpnesses) {
        if (sharpness <= least) {
            return least;
        }
        if (sharpness * sharpness * view.width * view.height <= kMostSamples &&
            isDrawnInTime(sharpness)) {
            return sharpness;
        }
    }
    return kSharpnesses.back();
}

}  // namespace facewire::ui
