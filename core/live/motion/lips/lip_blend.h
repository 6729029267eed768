#pragma once

#include "core/face/recipes/face_reading.h"
#include "core/live/motion/liveliness/fade.h"
#include "core/live/motion/liveliness/transition.h"

namespace facewire {

// Takes the gap between the lips through the same blends as the face, and tells a pose of the
// lips from talk.
class LipBlend {
public:
    // To be told of each change of source, as the face's is.
    Transition& transition() { return transition_; }

    // Sets the lips of `reading`.
    void apply(double now, float gap, const Weights& face, const BlendSettings& settings,
               FaceReading& reading);

private:
    // Where the lips last came to rest.
    struct Standstill {
        double since = 0;
        float gap = 0;
        float shaping = 0;
    };

    Transition transition_;
    std::optional<Standstill> still_;
    Fade posed_;
};

// Adds what motions and held expressions did to the lips. All of that is on purpose.
void readLayers(const Weights& before, const Weights& after, FaceReading& reading);

// Filters work on faces, so a gap goes through them as the jaw of an empty one.
Face faceOfGap(float gap);

}  // namespace facewire
