#pragma once

#include "tests/support/made_face.h"

namespace facewire::test {

// The drawable face with a nose, lips that its vowels part, and teeth behind them. Its mouth is at
// a height of 1.4, and 0.048 wide. `detail` is one more than a multiple of 4.
TestModel lippedFace(int detail = 45);

// The same with only VRChat's visemes and blink, which have no twins.
TestModel bareLippedFace(int detail = 45);

// Written as a GLB and read again, with its triangles.
Model withTriangles(const TestModel& model);

}  // namespace facewire::test
