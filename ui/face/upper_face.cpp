#include "ui/face/face_parts.h"
#include "ui/face/strokes.h"

namespace facewire::ui {
namespace {

using namespace shape;

constexpr double kEyeX = 29;
constexpr double kEyeY = 10;
constexpr double kEyeHalfWidth = 15.5;
constexpr double kFullGazeDegrees = 30;

// A tracker gives the gaze as shapes, as angles or as both: the larger one shows.
QPointF gazeOf(const FaceSide& side) {
    const auto larger = [](double fromShapes, double degrees) {
        const double fromAngle = std::clamp(degrees / kFullGazeDegrees, -1., 1.);
        return std::abs(fromShapes) > std::abs(fromAngle) ? fromShapes : fromAngle;
    };
    const Angles& angles = side.face.angles;
    const bool left = side.sign < 0;
    return {larger(side.sign * (side(EyeLookOutLeft) - side(EyeLookInLeft)),
                   angles[left ? angle::LeftEyeYaw : angle::RightEyeYaw]),
            larger(side(EyeLookDownLeft) - side(EyeLookUpLeft),
                   angles[left ? angle::LeftEyePitch : angle::RightEyePitch])};
}

// The edges of the lids, for u from the inner corner to the outer one.
class Lids {
public:
    Lids(const FaceSide& side, double lookDown)
        : sign_(side.sign),
          // Trackers seldom report a shut eye as 1.
          shut_(std::min(1., side(EyeBlinkLeft) / 0.9)),
          above_(15 + 5.5 * side(EyeWideLeft) - 3.5 * side(EyeSquintLeft) -
                 2.5 * side(BrowDownLeft) - 2 * lookDown),
          below_(11.5 + 2 * side(EyeWideLeft) - 7 * side(EyeSquintLeft) -
                 4.5 * side(CheekSquintLeft)),
          // Shut eyes arch upwards in a smile.
          sag_(5 - 13 * std::min(1., side(CheekSquintLeft) + 1.2 * side(MouthSmileLeft))) {}

    double shut() const { return shut_; }
    QPointF upper(double u) const {
        return at(u, std::lerp(2 - (above_ + 2) * arch(u), seam(u), shut_));
    }
    QPointF lower(double u) const {
        const double y = std::lerp(2 + (below_ - 2) * arch(u), seam(u), shut_ * shut_);
        return at(u, std::max(y, upper(u).y() - kEyeY));
    }
    QPointF inside(QPointF point) const {
        const double u = std::clamp((point.x() * sign_ - kEyeX) / kEyeHalfWidth, -1., 1.);
        const QPointF top = upper(u);
        return {top.x(), std::min(std::max(point.y(), top.y()), lower(u).y())};
    }

private:
    static double arch(double u) { return dome(u * std::sqrt(std::abs(u)) * 0.4 + u * 0.6); }
    double seam(double u) const { return 4 + sag_ * (1 - u * u); }
    QPointF at(double u, double y) const {
        return {sign_ * (kEyeX + u * kEyeHalfWidth), kEyeY + y};
    }

    double sign_;
    double shut_;
    double above_;
    double below_;
    double sag_;
};

void paintEyeball(QPainter& painter, const FaceSide& side, const Lids& lids, QPointF gaze) {
    const auto inside = [&](QPointF point) { return lids.inside(point); };
    const auto upper = [&](double u) { return lids.upper(u); };
    const auto lower = [&](double u) { return lids.lower(u); };
    fill(painter, between(upper, lower), Qt::white);

    const QPointF iris(side.sign * (kEyeX - 1) + 6.5 * gaze.x(), kEyeY - 1 + 5.5 * gaze.y());
    const double size = 1 - 0.14 * side(EyeWideLeft);
    fill(painter, oval(iris, 10.8 * size, 13.6 * size, inside), QColor(0x1b6a80));
    fill(painter, oval(iris + QPointF(0, 4.4 * size), 8.4 * size, 8 * size, inside),
         QColor(0x55dcc6));
    fill(painter, oval(iris + QPointF(0, -0.8), 5.1 * size, 6.8 * size, inside), QColor(0x1a2f52));
    fill(painter, oval(iris + QPointF(-4.2, -5.6), 3.6, 3.8, inside), Qt::white);
    fill(painter, oval(iris + QPointF(4.6, 5.4), 1.7, 1.7, inside), Qt::white);
}

}  // namespace

void paintEye(QPainter& painter, const FaceSide& side) {
    const QPointF gaze = gazeOf(side);
    const Lids lids(side, gaze.y());
    if (lids.shut() < 0.97) {
        paintEyeball(painter, side, lids, gaze);
        fill(painter,
             stroke(lids.lower(-0.35), lids.lower(0.3) + QPointF(0, 1.6), lids.lower(0.8), 1.2),
             faded(kSkinLine, 1 - lids.shut()));
    }
    const auto lashTop = [&](double u) {
        const double thickness = (2.9 + 0.9 * u) * (0.3 + 0.7 * dome(u));
        return lids.upper(u) + QPointF(side.sign * (u + 0.45) * 1.7, -thickness);
    };
    fill(painter, between(lashTop, [&](double u) { return lids.upper(u) + QPointF(0, 0.5); }),
         kInk);
    const QPointF root = lids.upper(0.86);
    fill(painter,
         QPolygonF({lids.upper(0.66) + QPointF(0, -1.5), root + QPointF(side.sign * 7.5, -4.5),
                    lids.upper(0.98)}),
         kInk);
}

void paintBrow(QPainter& painter, const FaceSide& side) {
    const double down = side(BrowDownLeft);
    const double inner = side.face.weights[BrowInnerUp];
    const double outer = side(BrowOuterUpLeft);
    const double sneer = side(NoseSneerLeft);
    fill(painter,
         stroke({side.sign * (17 - 4 * down), -17 + 8 * down - 10 * inner + 2 * sneer},
                {side.sign * 29, -23 + 6 * down - 2.5 * inner - 8 * outer},
                {side.sign * 42, -16 - 2 * down + inner - 9 * outer}, 3.2),
         QColor(0x4d3f96));
}

void paintCheek(QPainter& painter, const FaceSide& side) {
    const double raised = side(CheekSquintLeft);
    const double puff = side.face.weights[CheekPuff];
    const QPointF centre(side.sign * (37 + 4 * puff), 32 - 4 * raised + 3 * puff);
    fill(painter, oval(centre, 10 + 2 * raised + 3 * puff, 5.2 + 3 * puff),
         faded(0xff8f9e, 0.34 + 0.3 * raised + 0.12 * side(MouthSmileLeft)));
    crease(painter, {side.sign * 23, 37}, {side.sign * 18, 45}, {side.sign * 23, 53}, puff);
}

void paintNose(QPainter& painter, const Face& face) {
    const FaceSide left{face, -1};
    const FaceSide right{face, 1};
    fill(painter,
         stroke({-2.4, 29 - 3.5 * left(NoseSneerLeft)}, {0, 31},
                {2.4, 29 - 3.5 * right(NoseSneerLeft)}, 1.7),
         kSkinLine);
    for (const FaceSide& side : {left, right}) {
        for (const double y : {17., 21.}) {
            crease(painter, {side.sign * 2, y}, {side.sign * 6, y - 0.5}, {side.sign * 9, y + 3.5},
                   side(NoseSneerLeft));
        }
    }
}

}  // namespace facewire::ui
