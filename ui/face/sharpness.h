#pragma once

#include <QRect>

#include "core/avatar/picture/painter.h"

class QPainter;

namespace facewire::ui {

// Fills the area, which has the view's pixels, with that many samples to each along one side.
void drawFace(QPainter& target, const QRect& area, picture::Painter& painter,
              const picture::Puppet& puppet, const picture::Pose& pose, picture::View view,
              double sharpness);

// The most of them at which this PC draws that view in time. It tries them, which takes a moment.
double affordableSharpness(picture::Painter& painter, const picture::Puppet& puppet,
                           const picture::View& view, double milliseconds);

// The next step up if one try of it is in time, else the same.
double sharperIfAffordable(picture::Painter& painter, const picture::Puppet& puppet,
                           const picture::View& view, double sharpness, double milliseconds);

}  // namespace facewire::ui
