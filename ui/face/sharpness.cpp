#include "ui/face/sharpness.h"

#include <QElapsedTimer>

namespace facewire::ui {
namespace {

// Two views at 30 frames a second then take a tenth of a core.
constexpr qint64 kNanosecondsOfView = 1'650'000;

constexpr std::array kSharpnesses{0.6, 0.7, 0.85, 1., 1.5, 2.};
constexpr int kTries = 4;

}  // namespace

double affordableSharpness(const picture::Puppet& puppet) {
    picture::Painter painter;
    double affordable = kSharpnesses.front();
    for (const double sharpness : kSharpnesses) {
        qint64 quickest = INT64_MAX;
        for (int tried = 0; tried < kTries; ++tried) {
            picture::Pose pose;
            pose.angles[angle::HeadYaw] = 3.F * static_cast<float>(tried);
            QElapsedTimer clock;
            clock.start();
            painter.paint(puppet, pose, liveView(kFaceViewSize, sharpness, sharpness));
            quickest = std::min(quickest, clock.nsecsElapsed());
        }
        if (quickest > kNanosecondsOfView) {
            break;
        }
        affordable = sharpness;
    }
    return affordable;
}

picture::View liveView(const QSize& size, double sharpness, double pixelRatio) {
    const bool isFine = sharpness >= 2 * pixelRatio;
    const QSize pixels = (size * std::min(sharpness, pixelRatio)).expandedTo({2, 2});
    return {.width = pixels.width(), .height = pixels.height(), .isMirror = true, .isFine = isFine};
}

}  // namespace facewire::ui
