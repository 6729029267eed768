#pragma once

#include "core/avatar/rigging/measured_face.h"

// A twin is a shape that looks like one of VRChat's, and can be animated in its place.
namespace facewire::rigging {

using Vowels = std::map<slot::Index, const Movement*>;

// Casts the model's `own` vowels, or twins of those that are to be avoided. A vowel of VRChat's
// that has no twin is left out. Returns those that it has cast.
Vowels castVowels(const MeasuredFace& face, const Vowels& own, Casting& casting);

// For each shape of VRChat's that has one, its copy on the same mesh.
Twins findCopies(const Movements& movements);

}  // namespace facewire::rigging
