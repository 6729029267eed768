#include "ui/kit/glyphs.h"

#include <QPainter>
#include <QPainterPath>

#include "ui/kit/theme.h"

namespace facewire::ui {
namespace {

constexpr int kGrid = 20;

QPainterPath pathOf(Glyph glyph) {
    QPainterPath path;
    const auto line = [&](std::initializer_list<QPointF> points) {
        path.addPolygon(QPolygonF(points));
    };
    const auto curve = [&](QPointF from, QPointF control, QPointF to) {
        path.moveTo(from);
        path.quadTo(control, to);
    };
    const auto circle = [&](QPointF centre, double radius) {
        path.addEllipse(centre, radius, radius);
    };
    switch (glyph) {
        case Glyph::Pulse:
            line({{2, 10}, {6, 10}, {8.5, 4}, {11.5, 16}, {14, 10}, {18, 10}});
            break;
        case Glyph::House:
            line({{3, 9},
                  {10, 2.5},
                  {17, 9},
                  {17, 17},
                  {12, 17},
                  {12, 12},
                  {8, 12},
                  {8, 17},
                  {3, 17},
                  {3, 9}});
            break;
        case Glyph::Camera:
            circle({10, 8.5}, 6);
            circle({10, 8.5}, 2);
            line({{10, 14.5}, {10, 18}});
            line({{6, 18}, {14, 18}});
            break;
        case Glyph::Monitor:
            path.addRoundedRect(2, 3.5, 16, 10.5, 1.5, 1.5);
            line({{10, 14}, {10, 17}});
            line({{6.5, 17}, {13.5, 17}});
            break;
        case Glyph::Person:
            circle({10, 6.5}, 3.5);
            curve({3.5, 17.5}, {10, 8.5}, {16.5, 17.5});
            break;
        case Glyph::Gear:
            line({{10, 2}, {17, 6}, {17, 14}, {10, 18}, {3, 14}, {3, 6}, {10, 2}});
            circle({10, 10}, 2.6);
            break;
        case Glyph::Flag:
            line({{5, 18}, {5, 3}, {16, 3}, {13, 7}, {16, 11}, {5, 11}});
            break;
        case Glyph::Phone:
            path.addRoundedRect(5.5, 2, 9, 16, 2, 2);
            line({{9, 15}, {11, 15}});
            break;
        case Glyph::Smile:
            circle({10, 10}, 8);
            line({{7.3, 7.3}, {7.3, 8.5}});
            line({{12.7, 7.3}, {12.7, 8.5}});
            curve({6.5, 12}, {10, 16}, {13.5, 12});
            break;
        case Glyph::Headset:
            line({{3, 5},
                  {17, 5},
                  {18, 7},
                  {18, 13},
                  {17, 15},
                  {13, 15},
                  {10, 12},
                  {7, 15},
                  {3, 15},
                  {2, 13},
                  {2, 7},
                  {3, 5}});
            break;
        case Glyph::Star:
            curve({10, 2}, {11, 9}, {18, 10});
            path.quadTo({11, 11}, {10, 18});
            path.quadTo({9, 11}, {2, 10});
            path.quadTo({9, 9}, {10, 2});
            break;
        case Glyph::Undo:
            line({{7, 4}, {3, 8}, {7, 12}});
            line({{3, 8}, {12, 8}});
            path.arcTo(8, 8, 8, 8, 90, -180);
            path.lineTo(8, 16);
            break;
        case Glyph::Redo:
            return QTransform(-1, 0, 0, 1, kGrid, 0).map(pathOf(Glyph::Undo));
        case Glyph::Reset:
            path.arcMoveTo(4, 4, 12, 12, 205);
            path.arcTo(4, 4, 12, 12, 205, 305);
            line({{4, 3.5}, {4.2, 7.8}, {8.4, 7.6}});
            break;
        case Glyph::Down:
            line({{6, 8}, {10, 12}, {14, 8}});
            break;
        case Glyph::Right:
            line({{8, 6}, {12, 10}, {8, 14}});
            break;
        case Glyph::Cross:
            line({{6, 6}, {14, 14}});
            line({{14, 6}, {6, 14}});
            break;
    }
    return path;
}

}  // namespace

void paintGlyph(QPainter& painter, Glyph glyph, const QRectF& square, const QColor& colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width() / kGrid, square.height() / kGrid);
    painter.strokePath(pathOf(glyph),
                       QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

QIcon glyphIcon(Glyph glyph, int gap) {
    QIcon icon;
    for (const int scale : {1, 2, 4}) {
        for (const QIcon::State state : {QIcon::Off, QIcon::On}) {
            QPixmap pixmap((kGrid + gap) * scale, kGrid * scale);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            paintGlyph(painter, glyph, QRectF(0, 0, kGrid * scale, kGrid * scale),
                       state == QIcon::On ? colour::kAccent : colour::kMuted);
            painter.end();
            icon.addPixmap(pixmap, QIcon::Normal, state);
        }
    }
    return icon;
}

}  // namespace facewire::ui
