#include "ui/face/face_painter.h"

#include "ui/face/face_parts.h"
#include "ui/face/strokes.h"

namespace facewire::ui {
namespace {

constexpr QSizeF kCanvas(204, 236);
constexpr QPointF kNeck(0, 58);
constexpr QRgb kSkin = 0xffffe9dc;
constexpr QRgb kSkinShade = 0xfff3c6ba;
constexpr QRgb kHair = 0xffb3a8fa;
constexpr QRgb kHairShade = 0xff7d70d6;
constexpr QRgb kMint = 0xff6fe3cb;

void enterCanvas(QPainter& painter, const QRectF& frame) {
    const double scale =
        std::min(frame.width() / kCanvas.width(), frame.height() / kCanvas.height());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.translate(frame.center().x(), frame.bottom());
    painter.scale(scale, scale);
    painter.translate(0, -116);
}

// A closed outline: its start, then a control point and an end point for each quadratic curve.
QPolygonF outline(std::initializer_list<QPointF> points) {
    constexpr int kSteps = 14;
    QPolygonF polygon{*points.begin()};
    for (const QPointF* from = points.begin(); from + 2 < points.end(); from += 2) {
        for (int step = 1; step <= kSteps; ++step) {
            const double t = 1. * step / kSteps;
            polygon << from[0] * (1 - t) * (1 - t) + from[1] * 2 * t * (1 - t) + from[2] * t * t;
        }
    }
    return polygon;
}

// clang-format off
const QPolygonF& backHair() {
    static const QPolygonF hair = outline({
        {0, -84}, {72, -84}, {76, -10}, {84, 44}, {66, 72}, {64, 66}, {61, 62}, {56, 78}, {36, 78},
        {24, 74}, {17, 56}, {0, 50}, {-17, 56}, {-24, 74}, {-36, 78}, {-56, 78}, {-61, 62},
        {-64, 66}, {-66, 72}, {-84, 44}, {-76, -10}, {-72, -84}, {0, -84}});
    return hair;
}

const QPolygonF& frontHair() {
    static const QPolygonF hair = outline({
        {0, -88}, {70, -88}, {73, -16}, {76, 30}, {55, 58}, {60, 22}, {51, -16}, {44, -24},
        {39, -40}, {38, -31}, {33, -24}, {20, -32}, {15, -50}, {13, -26}, {2, -12}, {-12, -24},
        {-14, -46}, {-20, -30}, {-33, -24}, {-36, -32}, {-36, -42}, {-42, -24}, {-51, -16},
        {-60, 22}, {-55, 58}, {-76, 30}, {-73, -16}, {-70, -88}, {0, -88}});
    return hair;
}

const QPolygonF& fringeShadow() {
    static const QPolygonF shadow = outline({
        {-54, -44}, {0, -70}, {54, -44}, {56, -20}, {53, -6}, {44, -18}, {40, -30}, {37, -23},
        {33, -20}, {21, -26}, {16, -38}, {12, -18}, {2, -7}, {-12, -18}, {-15, -36}, {-22, -24},
        {-34, -20}, {-37, -25}, {-38, -31}, {-44, -18}, {-53, -6}, {-56, -20}, {-54, -44}});
    return shadow;
}
// clang-format on

QPolygonF skin(const Weights& w, QPointF turn) {
    const double puff = 9 * w[shape::CheekPuff];
    const double jut = 6 * w[shape::JawForward];
    const QPointF chin(8 * (w[shape::JawRight] - w[shape::JawLeft]) + 11 * turn.x(),
                       67 + 12 * w[shape::JawOpen] + 0.6 * jut + 3 * turn.y());
    const QPointF jaw(chin.x() / 2, 49 + (chin.y() - 67) / 2 + puff / 2);
    const QPointF cheek(44 + puff / 2, 0);
    const QPointF tip(chin.x(), chin.y() - 2);
    return outline({{-58, -44},
                    {0, -84},
                    {58, -44},
                    {62, -10},
                    {60, 12},
                    {59 + puff, 37},
                    jaw + cheek,
                    tip + QPointF(24 + jut + puff, -3 + puff / 2),
                    chin,
                    tip - QPointF(24 + jut + puff, 3 - puff / 2),
                    jaw - cheek,
                    {-59 - puff, 37},
                    {-60, 12},
                    {-62, -10},
                    {-58, -44}});
}

void paintHairOrnaments(QPainter& painter, double sway) {
    const QColor shine(0xdcd6ff);
    fill(painter, stroke({-50, -50}, {-40, -64}, {-22, -68}, 5), shine);
    fill(painter, stroke({-15, -69}, {-9, -71}, {-3, -70}, 4.4), shine);

    // The wire that gives the program its name.
    const QPointF tip(22 + sway, -102);
    fill(painter, stroke({1, -84}, {2 + sway / 2, -108}, tip, 4), kHair);
    fill(painter, oval(tip, 4.6, 4.6), kMint);
    fill(painter, stroke({44, -44}, {54, -42}, {64, -36}, 4.4), kMint);
    fill(painter, stroke({48, -34}, {57, -32}, {66, -26}, 4.4), Qt::white);
}

}  // namespace

void paintBackdrop(QPainter& painter, const QRectF& frame) {
    QRadialGradient glow(frame.center(), frame.height() * 0.7);
    glow.setColorAt(0, QColor(0x3c4170));
    glow.setColorAt(1, QColor(0x22263c));
    painter.fillRect(frame, glow);
}

void paintShoulders(QPainter& painter, const QRectF& frame) {
    painter.save();
    enterCanvas(painter, frame);
    fill(painter, oval({0, 66}, 42, 24), QColor(0x6558bd));
    fill(painter,
         outline({{-66, 120}, {-62, 88}, {-22, 82}, {0, 78}, {22, 82}, {62, 88}, {66, 120}}),
         QColor(0xe9ecfa));
    fill(painter, oval({0, 85}, 34, 14), QColor(0xc5cbea));
    fill(painter,
         outline({{-12, 50}, {-11, 70}, {-14, 82}, {0, 100}, {14, 82}, {11, 70}, {12, 50}}),
         kSkinShade);
    for (const double x : {-13., 13.}) {
        fill(painter, stroke({x, 95}, {x * 1.2, 102}, {x * 1.1, 110}, 2.6), QColor(0x3fbfa8));
        fill(painter, oval({x * 1.1, 110}, 2.6, 2.6), QColor(0x3fbfa8));
    }
    painter.restore();
}

void paintHead(QPainter& painter, const QRectF& frame, const Face& face) {
    const auto share = [&](angle::Index axis) {
        return std::tanh(face.angles[axis] / kDegreesPerUnit * 1.3);
    };
    const QPointF turn(share(angle::HeadYaw), share(angle::HeadPitch));
    const double roll = share(angle::HeadRoll);

    painter.save();
    enterCanvas(painter, frame);
    painter.translate(kNeck + turn * 4);
    painter.rotate(-17 * roll);
    painter.translate(-kNeck);

    // Nearer layers move further, which reads as a turn.
    const QTransform head = painter.transform();
    const auto atDepth = [&](double depth, double narrowing = 0) {
        painter.setTransform(head);
        painter.translate(turn.x() * depth, turn.y() * depth * 0.7);
        painter.scale(1 - narrowing * std::abs(turn.x()), 1 - narrowing * std::abs(turn.y()) / 2);
    };
    atDepth(-2);
    fill(painter, backHair(), kHairShade);
    atDepth(1);
    fill(painter, skin(face.weights, turn), kSkin);
    atDepth(5);
    fill(painter, fringeShadow(), kSkinShade);

    const std::array sides{FaceSide{face, -1}, FaceSide{face, 1}};
    atDepth(13, 0.12);
    for (const FaceSide& side : sides) {
        paintCheek(painter, side);
        paintEye(painter, side);
    }
    paintMouth(painter, face);
    atDepth(17);
    paintNose(painter, face);

    atDepth(5);
    fill(painter, frontHair(), kHair);
    paintHairOrnaments(painter, -10 * roll - 6 * turn.x());
    atDepth(13, 0.12);
    for (const FaceSide& side : sides) {
        paintBrow(painter, side);
    }
    painter.restore();
}

}  // namespace facewire::ui
