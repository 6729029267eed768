#pragma once

#include <QColor>
#include <QIcon>
#include <QRectF>

class QPainter;

namespace facewire::ui {

// Line icons, drawn by code so that they are sharp at any scale.
enum class Glyph {
    House,
    Person,
    Gear,
    Flag,
    Phone,
    Camera,
    Monitor,
    Pulse,
    Smile,
    Headset,
    Star,
    Undo,
    Redo,
    Reset,
    Down,
    Right,
    Cross,
};

void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& square, const QColor& colour);

// Muted, and bright when its button is checked. It has room on its right, before a button's text.
QIcon glyphIcon(Glyph glyph, int gap = 0);

}  // namespace facewire::ui
