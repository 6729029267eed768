#pragma once

#include "core/face/recipes/recipe.h"

// How far a face drives one move, from 0 to 1, before strengths and the other moves have their say.
namespace facewire {

// Whether the gap between the lips stands for the jaw in its sums.
bool opensByLipGap(const Move& move);

float jawFactorIn(const Sum& terms);

// By the move's sums and range alone.
float driveAsWritten(const Move& move, const Weights& face);

// The same, but the mouth opens by the gap between the lips, and a rest is taken off only once.
// The move's numbers keep their meaning, so a stored or an edited recipe needs no change.
float driveOf(const Move& move, const Weights& face, const FaceReading& reading);

// The vowels share one opening, so the jaw's move makes room for the round one.
Weights withJawGivingWay(const Recipe& recipe, Weights values);

// The weight of `shape` that, alone, gives the move this much of the way to its fullest.
float weightBehind(const Move& move, std::size_t shape, float value);

}  // namespace facewire
