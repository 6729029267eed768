#pragma once

#include <QPainter>
#include <QPolygonF>
#include <algorithm>
#include <cmath>
#include <numbers>

// The face is made of flat polygons alone: pens, clip paths and gradients each cost several times
// as much on the processor.
namespace facewire::ui {

inline constexpr QRgb kInk = 0xff3a2a4d;
inline constexpr QRgb kSkinLine = 0xffd9968c;

inline QColor faded(QRgb colour, double opacity) {
    QColor result(colour);
    result.setAlphaF(static_cast<float>(std::clamp(opacity, 0., 1.)));
    return result;
}

inline void fill(QPainter& painter, const QPolygonF& polygon, const QColor& colour) {
    painter.setBrush(colour);
    painter.drawPolygon(polygon, Qt::WindingFill);
}

// The area between two curves, each a point for every u in -1..1. The samples crowd at the ends,
// where round shapes turn fastest.
template <typename Top, typename Bottom>
QPolygonF between(const Top& top, const Bottom& bottom, int steps = 14) {
    QPolygonF polygon(2 * steps + 2);
    for (int step = 0; step <= steps; ++step) {
        const double u = -std::cos(std::numbers::pi * step / steps);
        polygon[step] = top(u);
        polygon[2 * steps + 1 - step] = bottom(u);
    }
    return polygon;
}

// 1 in the middle and 0 at both ends, like the top of a circle.
inline double dome(double u) {
    return std::sqrt(std::max(0., 1 - u * u));
}

// An ellipse whose points are each passed through `keepInside`, which stands in for a clip.
template <typename Limit>
QPolygonF oval(QPointF centre, double rx, double ry, const Limit& keepInside) {
    const auto half = [&](double sign) {
        return [&, sign](double u) {
            return keepInside(centre + QPointF(rx * u, sign * ry * dome(u)));
        };
    };
    return between(half(-1), half(1), rx > 5 ? 10 : 6);
}

inline QPolygonF oval(QPointF centre, double rx, double ry) {
    return oval(centre, rx, ry, [](QPointF point) { return point; });
}

// A brush stroke along a quadratic curve, thickest in the middle.
inline QPolygonF stroke(QPointF from, QPointF control, QPointF to, double width) {
    const QPointF along = to - from;
    const QPointF normal =
        QPointF(-along.y(), along.x()) * (width / 2 / std::hypot(along.x(), along.y()));
    const auto edge = [&](double sign) {
        return [&, sign](double u) {
            const double t = (u + 1) / 2;
            return from * (1 - t) * (1 - t) + control * 2 * t * (1 - t) + to * t * t +
                   normal * sign * dome(u);
        };
    };
    return between(edge(-1), edge(1), 8);
}

// A crease of the skin, which deepens with its shape's weight.
inline void crease(QPainter& painter, QPointF from, QPointF control, QPointF to, double weight) {
    if (weight > 0.15) {
        fill(painter, stroke(from, control, to, 1.5), faded(kSkinLine, (weight - 0.15) * 1.5));
    }
}

}  // namespace facewire::ui
