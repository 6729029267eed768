#pragma once

#include <QSize>

#include "core/avatar/picture/painter.h"

namespace facewire::ui {

// The size of each live face.
inline constexpr QSize kFaceViewSize(206, 240);

// The most samples for each logical pixel, along one side, at which this PC draws a live face of
// this avatar without taking time from VRChat. It tries them out, which takes a moment.
double affordableSharpness(const picture::Puppet& puppet);

// A live face of that size and sharpness, for a screen with that many pixels to a logical one.
picture::View liveView(const QSize& size, double sharpness, double pixelRatio);

}  // namespace facewire::ui
