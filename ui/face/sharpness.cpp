#include "ui/face/sharpness.h"

#include <QElapsedTimer>

namespace facewire::ui {
namespace {

constexpr std::array kSharpnesses{2., 1., 0.85, 0.72, 0.6, 0.5, 0.4, 0.3};
constexpr int kTries = 3;

// Fewer would hide a blink, and no PC draws more in time.
constexpr double kLeastRows = 144;
constexpr double kMostSamples = 1.5e6;

bool isDrawnInTime(picture::Painter& painter, const picture::Puppet& puppet,
                   const picture::View& view, double milliseconds) {
    // The quickest try counts, since other programs and cold caches only add time.
    for (int tried = 0; tried < kTries; ++tried) {
        QElapsedTimer clock;
        clock.start();
        painter.paint(puppet, {}, view);
        if (static_cast<double>(clock.nsecsElapsed()) < milliseconds * 1e6) {
            return true;
        }
    }
    return false;
}

}  // namespace

picture::View sharpened(picture::View view, double sharpness) {
    const QSize pixels =
        (QSize(view.width, view.height) * std::min(sharpness, 1.)).expandedTo({2, 2});
    view.width = pixels.width();
    view.height = pixels.height();
    view.isFine = sharpness > 1;
    return view;
}

double affordableSharpness(picture::Painter& painter, const picture::Puppet& puppet,
                           const picture::View& view, double milliseconds) {
    const double least = std::min(1., kLeastRows / view.height);
    for (const double sharpness : kSharpnesses) {
        if (sharpness <= least) {
            return least;
        }
        if (sharpness * sharpness * view.width * view.height <= kMostSamples &&
            isDrawnInTime(painter, puppet, sharpened(view, sharpness), milliseconds)) {
            return sharpness;
        }
    }
    return kSharpnesses.back();
}

}  // namespace facewire::ui
