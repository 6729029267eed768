#pragma once

#include "core/avatar/rigging/measured_face.h"

// A twin is a shape that looks like one of VRChat's, and can be animated in its place.
namespace facewire::rigging {

// Of two that are copies, the earlier is the true one.
inline constexpr std::array kVowels{slot::Aa, slot::Oh, slot::Ou, slot::Ih, slot::E};

using Vowels = std::map<slot::Index, const Movement*>;

// Whether a shape that is named for a vowel is only `other` again, at any size. The Cats plugin
// makes "ou" of a whole O, and "oh" of an O with a little of an A.
bool repeatsVowel(const Movement& vowel, const Movement& other);

// Casts the model's `own` vowels, or twins of those that are to be avoided. A vowel of VRChat's
// that has no twin is left out. Returns those that it has cast.
Vowels castVowels(const MeasuredFace& face, const Vowels& own, Casting& casting);

// For each shape of VRChat's that has one, its copy on the same mesh.
Twins findCopies(const Movements& movements);

}  // namespace facewire::rigging
