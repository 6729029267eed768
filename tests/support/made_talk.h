#pragma once

#include "core/face/face.h"

namespace facewire::test {

// A made-up person, as a phone reports them. The jaw rests low behind shut lips, and trembles.
struct MadeTalker {
    float shutGap = 0.05F;
    float syllable = 0.25F;  // What a typical one adds to the gap between the lips.

    // With the lips this much further apart than when they are shut.
    Face parted(double time, float by = 0) const;

    // Phrases of six syllables of varying size and vowel, one every three seconds.
    Face talking(double time) const;
};

}  // namespace facewire::test
