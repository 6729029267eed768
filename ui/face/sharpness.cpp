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

bool isDrawnInTime(picture::Painter& painter, const picture::Puppet& puppet,
                   const picture::View& view, double sharpness, double milliseconds) {
    if (sharpness * sharpness * view.width * view.height > kMostSamples) {
        return false;
    }
    QImage scratch(view.width, view.height, QImage::Format_RGB32);
    scratch.fill(0);  // Fresh memory is slow, and a window's is not fresh.
    QPainter target(&scratch);
    QElapsedTimer clock;
    clock.start();
    drawFace(target, scratch.rect(), painter, puppet, {}, view, sharpness);
    return static_cast<double>(clock.nsecsElapsed()) < milliseconds * 1e6;
}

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
    const double least = std::min(1., kLeastRows / view.height);
    for (const double sharpness : kSharpnesses) {
        if (sharpness <= least) {
            return least;
        }
        // The quickest try counts, since other programs and cold caches only add time.
        for (int tried = 0; tried < kTries; ++tried) {
            if (isDrawnInTime(painter, puppet, view, sharpness, milliseconds)) {
                return sharpness;
            }
        }
    }
    return kSharpnesses.back();
}

double sharperIfAffordable(picture::Painter& painter, const picture::Puppet& puppet,
                           const picture::View& view, double sharpness, double milliseconds) {
    double next = sharpness;
    for (const double step : kSharpnesses) {
        if (step > sharpness) {
            next = step;
        }
    }
    return next > sharpness && isDrawnInTime(painter, puppet, view, next, milliseconds) ? next
                                                                                        : sharpness;
}

}  // namespace facewire::ui
