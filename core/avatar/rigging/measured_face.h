#pragma once

#include <algorithm>

#include "core/avatar/rigging/casting.h"
#include "core/avatar/rigging/front_view.h"

namespace facewire::rigging {

// How much of a shape's energy must lie in the lower face for it to count as the mouth's.
inline constexpr float kMouthShareIfUnnamed = 0.8F;
inline constexpr float kMouthShareIfArkitNamed = 0.6F;
inline constexpr float kMouthShareIfVowelNamed = 0.5F;

// A model in the face's own space, with the measures that all others are relative to.
struct MeasuredFace {
    const Movements& movements;
    std::span<const Vec3> points;
    const FrontView& view;
    float unit = 0;  // From the centre plane to the middle of an eye.
    float eyeHeight = 0;
    float eyeDepth = 0;
    Movement blink{};      // Of both eyes. It is empty if the model has none,
    Movement openMouth{};  // and so is this: what is seen of its "aa", up and down.

    Movement blinkOn(Side side) const;

    // For a face whose eyes are close together, as on a muzzle.
    float size() const { return std::max(unit, eyeHeight / 2); }

    // Shares of its energy. The cheeks count for both: a smile and a lower lid may each move them.
    float lowerShare(const Movement& movement) const;
    float upperShare(const Movement& movement) const;

    bool isAtMouth(const Movement& movement, float leastShare = kMouthShareIfUnnamed) const;
    bool leavesMouthStill(const Movement& movement) const;
    bool isInUpperFace(const Movement& movement) const;
};

// Each fills in its part of the casting. The lids come first: they give the face its measures.
void castLids(MeasuredFace& face, Casting& casting);
void castMouth(MeasuredFace& face, Casting& casting);
void castBrows(const MeasuredFace& face, Casting& casting);

}  // namespace facewire::rigging
