#pragma once

#include <functional>

#include "core/avatar/rigging/measured_face.h"

// Weighs how a shape moves against what its name and the avatar's clips say of it.
namespace facewire::rigging {

// How a shape's geometry suits a move.
struct Fit {
    // 0 if it moves otherwise, kRightWay if it merely goes that way, and 1 if it can be nothing
    // else.
    float clarity = 0;
    float worth = 1;  // For choosing among those that are sure.
};
inline constexpr float kRightWay = 0.2F;
inline constexpr float kUnclear = 0.05F;  // With the right name, it is worth a question.

// From kRightWay to 1, as `value` goes from `faint` to `plain`.
float clarityOf(float value, float faint, float plain);

// A shape for both sides, or a left one with its mirror image.
struct ShapeChoice {
    const Movement* main = nullptr;
    const Movement* mirror = nullptr;
    float confidence = 0;

    explicit operator bool() const { return main != nullptr; }
    ShapeTargets targets() const;
};

struct Verdict {
    ShapeChoice sure;
    std::vector<ShapeChoice> doubtful;  // If none is sure: the likeliest few.
};

// A candidate is never decoration or VRChat's.
Verdict judge(const MeasuredFace& face, slot::Index role,
              const std::function<Fit(const Movement&)>& fitOf);

// Casts the sure one, or else lists the doubtful ones to ask about.
void settle(
    slot::Index role, const Verdict& verdict, Casting& casting,
    const std::function<ShapeTargets(const ShapeChoice&)>& targetsOf = &ShapeChoice::targets);

// Whether its name, or without a telling one the avatar's clips, give it a feeling that the move
// must never show.
bool feelsWrongFor(const Movement& movement, slot::Index role);

}  // namespace facewire::rigging
