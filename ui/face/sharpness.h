#pragma once

#include <QSize>

#include "core/avatar/picture/painter.h"

namespace facewire::ui {

// `view` with that many samples to each of its pixels, along one side.
picture::View sharpened(picture::View view, double sharpness);

// The most of them at which this PC draws that view in time. It tries them, which takes a moment.
double affordableSharpness(picture::Painter& painter, const picture::Puppet& puppet,
                           const picture::View& view, double milliseconds);

}  // namespace facewire::ui
