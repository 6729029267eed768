#pragma once

#include "core/base/random.h"
#include "core/face/layouts/layout.h"

// A few recordings must stand for many faces, so tables are fitted to variations of them.
namespace facewire {

// `from` at 0, `to` at 1.
Weights faceBetween(const Weights& from, const Weights& to, float fraction);

// Both sides at their mean, with the gaze, the jaw and the mouth turned to neither side.
Weights evenFace(const Weights& face);

// The face as another person or phone might give it, with a little of `other` mixed in.
// `strength` 1 suits a stranger, less the same person at another time.
Weights variedFace(const Weights& face, const Weights& other, float strength, Random& random);

// Shapes at any strengths, as sliders or an idle motion might pose them. Only the lids are uneven.
Weights posedFace(Random& random);

// A random pose of each table.
Weights anyFaceOf(const Layout& layout, Random& random);

}  // namespace facewire
