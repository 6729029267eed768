#include "ui/face/face_parts.h"
#include "ui/face/strokes.h"

namespace facewire::ui {
namespace {

using namespace shape;

// The inner edges of the lips, for u from the left corner to the right one.
class Lips {
public:
    explicit Lips(const Face& face)
        : face_(face),
          w_(face.weights),
          open_(std::max(0.F, w_[JawOpen] - w_[MouthClose])),
          jawShift_(w_[JawRight] - w_[JawLeft]),
          centre_(10 * (w_[MouthRight] - w_[MouthLeft]) + 3 * jawShift_,
                  44 - 4 * w_[MouthShrugLower] - 2.5 * w_[MouthShrugUpper] + 3 * w_[MouthClose] +
                      2 * w_[JawForward] - 1.5 * w_[MouthRollLower] + 1.5 * w_[MouthRollUpper]) {}

    // A pair of shapes, passing from the left one's weight to the right one's.
    double across(shape::Index left, double u) const {
        return std::lerp<double>(w_[left], w_[left + 1], std::clamp(0.5 + 0.8 * u, 0., 1.));
    }

    QPointF seam(double u) const {
        const FaceSide side{face_, u < 0 ? -1. : 1.};
        const double round = std::min(1., 1. * w_[MouthPucker] + 0.7 * w_[MouthFunnel]);
        const double width = (11 + 7 * side(MouthSmileLeft) + 3 * side(MouthDimpleLeft) +
                              7 * side(MouthStretchLeft) + 1.5 * open_) *
                             (1 - 0.5 * round) * (1 - 0.3 * w_[CheekPuff]);
        const double corner = -2.4 * (1 - round) * (1 - open_) - 6.5 * side(MouthSmileLeft) +
                              8.5 * side(MouthFrownLeft) + 4 * side(MouthStretchLeft) +
                              2 * side(MouthPressLeft) + 4 * w_[MouthShrugLower] + 3 * open_;
        return centre_ + QPointF(u * width, corner * u * u);
    }

    QPointF upper(double u) const {
        const double lift = 5.5 * across(MouthUpperUpLeft, u) + 4.5 * w_[MouthFunnel] + 4 * open_;
        return seam(u) - QPointF(0, lift * dome(u));
    }

    QPointF lower(double u) const {
        const double drop = 19 * open_ + 6 * across(MouthLowerDownLeft, u) + 4.5 * w_[MouthFunnel] +
                            2.5 * w_[JawForward] + 2 * w_[TongueOut];
        return seam(u) + QPointF(3 * jawShift_ * std::min(1., drop / 8), drop) * dome(u);
    }

    // How far a lip shows beyond its inner edge.
    double fullness(double u, double atRest, shape::Index roll) const {
        const double pushed = 3.4 * w_[MouthPucker] + 1.8 * w_[MouthFunnel] + 2.2 * w_[MouthClose];
        return (atRest + pushed) * (1 - w_[roll]) * (1 - 0.8 * across(MouthPressLeft, u)) * dome(u);
    }

    double gap() const { return lower(0).y() - upper(0).y(); }

private:
    const Face& face_;
    const Weights& w_;
    double open_;
    double jawShift_;
    QPointF centre_;
};

void paintInside(QPainter& painter, const Lips& lips, const Weights& w) {
    // A strip along one lip, which leaves half of the opening dark.
    const auto strip = [&](bool onUpper, double span, const auto& height) {
        const auto lip = [&](double u) {
            return onUpper ? lips.upper(u * span) : lips.lower(u * span);
        };
        return between(
            lip,
            [&](double u) {
                const double room = lips.lower(u * span).y() - lips.upper(u * span).y();
                return lip(u) + QPointF(0, (onUpper ? 1 : -1) * std::min(0.5 * room, height(u)));
            },
            10);
    };
    const double tongue = 0.45 * lips.gap();
    fill(painter, strip(false, 0.78, [&](double u) { return tongue * dome(u); }), QColor(0xf2808f));
    if (const double teeth = 3.5 * w[JawForward] + 1.5 * lips.across(MouthLowerDownLeft, 0);
        teeth > 0.9) {
        fill(painter, strip(false, 0.7, [&](double u) { return teeth * dome(u * u); }), Qt::white);
    }
    const double hidden = std::max(w[MouthFunnel], w[MouthRollUpper]);
    fill(painter,
         strip(true, 0.86,
               [&](double u) {
                   return (2.6 + 2.5 * lips.across(MouthUpperUpLeft, u)) * (1 - hidden) *
                          dome(u * u);
               }),
         Qt::white);
}

void paintTongue(QPainter& painter, const Lips& lips, double out) {
    const auto root = [&](double u) { return (lips.upper(u * 0.55) + lips.lower(u * 0.55)) / 2; };
    const double length = lips.gap() / 2 + 12 * out;
    fill(painter,
         between(root, [&](double u) { return root(u) + QPointF(0, length * dome(u * u * u)); }),
         QColor(0xf2758a));
    fill(painter, stroke(root(0), root(0) + QPointF(0, 1), root(0) + QPointF(0, length * 0.7), 1),
         QColor(0xcf526c));
}

void paintCreases(QPainter& painter, const Lips& lips, const Face& face) {
    const Weights& w = face.weights;
    const auto arc = [&](QPointF middle, QPointF half, QPointF bend, double weight) {
        crease(painter, middle - half, middle + bend, middle + half, weight);
    };
    for (const FaceSide& side : {FaceSide{face, -1}, FaceSide{face, 1}}) {
        const QPointF corner = lips.seam(side.sign);
        arc(corner + QPointF(side.sign * 4, -1), {side.sign, 3.5}, {side.sign * 2.5, 0},
            side(MouthDimpleLeft));
        arc(corner, {0, 4}, {side.sign * 2, 0}, side(MouthPressLeft));
    }
    arc(lips.lower(0) + QPointF(0, 9), {5, 0}, {0, -3.5}, w[MouthShrugLower]);
    arc(lips.lower(0) + QPointF(0, 3), {7, 0}, {0, 3}, w[MouthRollLower]);
    arc(lips.upper(0) - QPointF(0, 3.5), {7, 0}, {0, -1.5}, w[MouthRollUpper]);
}

}  // namespace

void paintMouth(QPainter& painter, const Face& face) {
    const Weights& w = face.weights;
    const Lips lips(face);
    const auto upperLip = [&](double u) {
        const double fullness = lips.fullness(u, 1 + 2.5 * w[MouthShrugUpper], MouthRollUpper);
        return lips.upper(u) + QPointF(u * 1.5 * w[MouthPucker], -0.6 - fullness);
    };
    const auto lowerLip = [&](double u) {
        const double fullness = lips.fullness(u, 2, MouthRollLower);
        return lips.lower(u) + QPointF(u * 1.5 * w[MouthPucker], 0.6 + fullness);
    };
    fill(painter, between(upperLip, lowerLip), QColor(0xf9b4b0));
    fill(painter,
         between([&](double u) { return lips.upper(u) + QPointF(u * 0.6, -0.8); },
                 [&](double u) { return lips.lower(u) + QPointF(u * 0.6, 0.8); }),
         QColor(0x8a3450));
    if (lips.gap() > 1) {
        paintInside(painter, lips, w);
    }
    if (w[TongueOut] > 0.1) {
        paintTongue(painter, lips, w[TongueOut]);
    }
    paintCreases(painter, lips, face);
}

}  // namespace facewire::ui
