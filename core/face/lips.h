#pragma once

#include "core/face/shapes.h"

// The gap between the lips, which is what an open mouth shows. The jaw alone does not tell it: it
// drops behind shut lips in chewing and in an "m", and speech moves the lower lip more than it.
namespace facewire {

// How much of a shape goes into the gap.
constexpr float shareOfLipGap(std::size_t index) {
    switch (index) {
        case shape::JawOpen:
            return 1;
        case shape::MouthClose:
            return -1;
        case shape::MouthLowerDownLeft:
        case shape::MouthLowerDownRight:
            return 0.15F;
        default:
            return 0;
    }
}

inline constexpr std::array<std::size_t, 4> kShapesOfLipGap{
    shape::JawOpen, shape::MouthClose, shape::MouthLowerDownLeft, shape::MouthLowerDownRight};

// Those of ARKit's shapes that do what a viseme does.
inline constexpr std::array kOpeningShapes{
    shape::JawOpen,           shape::MouthClose,         shape::MouthFunnel,
    shape::MouthPucker,       shape::MouthLowerDownLeft, shape::MouthLowerDownRight,
    shape::MouthUpperUpLeft,  shape::MouthUpperUpRight,  shape::MouthStretchLeft,
    shape::MouthStretchRight, shape::MouthRollLower,     shape::MouthRollUpper};

// At least 0.
float lipGapOf(const Weights& face);

// The usual talker, to whom everyone's gap is scaled: the gap of shut lips, and how much a typical
// syllable adds to it.
inline constexpr float kUsualShutGap = 0.02F;
inline constexpr float kUsualSyllable = 0.25F;

// How far the lips are pursed or stretched.
float shapingOfLips(const Weights& face);

// How surely that is on purpose, if they stay as they are. 0..1.
float poseOfLips(const Weights& face);

}  // namespace facewire
