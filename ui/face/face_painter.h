#pragma once

#include <QRectF>

#include "core/face/face.h"

class QPainter;

// Facewire's own character, shown as in a mirror. These functions fit it to `frame`.
namespace facewire::ui {

// What never moves, and so can be cached.
void paintBackdrop(QPainter& painter, const QRectF& frame);
void paintShoulders(QPainter& painter, const QRectF& frame);

void paintHead(QPainter& painter, const QRectF& frame, const Face& face);

}  // namespace facewire::ui
