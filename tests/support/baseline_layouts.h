#pragma once

#include <span>

#include "core/face/layouts/layout.h"

// What fitted tables are judged against. A person is an index into samplePeople().
namespace facewire::test {

// K-means on regions of neighbouring shapes, with three fixed poses a shape.
Layout plainLayout(std::span<const Weights> faces);
Layout plainLayoutWithout(std::size_t person);

// The released tables have seen every sample, but no user. These have not seen `person`.
Layout stockLayoutWithout(std::size_t person);

}  // namespace facewire::test
