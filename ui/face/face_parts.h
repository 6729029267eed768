#pragma once

#include "core/face/face.h"

class QPainter;

// Each part is drawn around the middle of the face, in units of which the head is 124 wide.
namespace facewire::ui {

// One half of the face. As in a mirror, the performer's left is on the left.
struct FaceSide {
    const Face& face;
    double sign;  // -1 on the left, 1 on the right.

    // This side's weight of a pair of shapes.
    double operator()(shape::Index left) const { return face.weights[left + (sign > 0 ? 1 : 0)]; }
};

void paintEye(QPainter& painter, const FaceSide& side);
void paintBrow(QPainter& painter, const FaceSide& side);
void paintCheek(QPainter& painter, const FaceSide& side);
void paintNose(QPainter& painter, const Face& face);
void paintMouth(QPainter& painter, const Face& face);

}  // namespace facewire::ui
