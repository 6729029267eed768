#pragma once

#include "core/avatar/rigging/measured_face.h"

namespace facewire::rigging {

// How far a shape lifts the middle of the mouth, the parts beside it, and the corners, each as a
// share of its travel.
struct LipLifts {
    float middle = 0;
    float between = 0;
    float corners = 0;
};

LipLifts liftsOf(const Movement& movement, std::span<const Vec3> points);

// Tells the lips from the teeth and the tongue behind them. Without triangles, all is seen.
class SeenMouth {
public:
    // `vowels` is the sum of the model's vowels.
    SeenMouth(const MeasuredFace& face, const Movement& vowels);

    bool hidesAnything() const { return hidesAnything_; }

    // What a shape does to the points that are seen at rest.
    Movement seenPartOf(const Movement& movement) const;

    // The share of its energy that brings hidden points out through the lips.
    float emergingShareOf(const Movement& movement) const;

private:
    bool isHidden(const Vec3& point) const;

    const MeasuredFace& face_;
    DepthMap skin_;
    bool hidesAnything_ = false;
};

}  // namespace facewire::rigging
