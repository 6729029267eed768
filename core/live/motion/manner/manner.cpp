#include "core/live/motion/manner/manner.h"

#include "core/face/face.h"
#include "core/live/motion/liveliness/easing.h"

namespace facewire {
namespace {

using namespace shape;

// Between the two lids.
constexpr float kUnevenGap = 0.25F;
constexpr float kGapOfAWink = 0.45F;

void drawTogether(Weights& face, std::size_t one, std::size_t other, float share) {
    const float mean = (face[one] + face[other]) / 2;
    face[one] = std::lerp(face[one], mean, share);
    face[other] = std::lerp(face[other], mean, share);
}

void makeSidesAlike(Weights& face, float share) {
    const float ofEyes = share * (1 - winkShare(face));
    for (const std::size_t left : {EyeBlinkLeft, EyeSquintLeft, EyeWideLeft}) {
        drawTogether(face, left, mirroredShape(left), ofEyes);
    }
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        const std::size_t other = mirroredShape(index);
        if (other <= index || partOf(index) != FacePart::Mouth) {
            continue;
        }
        if (hasSide(index)) {
            drawTogether(face, index, other, share);
        } else {
            // A jaw or a mouth that is pulled sideways returns to the middle.
            face[index] *= 1 - share;
            face[other] *= 1 - share;
        }
    }
}

}  // namespace

float winkShare(const Weights& face) {
    const float gap = std::abs(face[EyeBlinkLeft] - face[EyeBlinkRight]);
    return smoothstep((gap - kUnevenGap) / (kGapOfAWink - kUnevenGap));
}

void applyManner(Weights& face, const MannerSettings& manner) {
    if (manner.symmetry > 0) {
        makeSidesAlike(face, static_cast<float>(manner.symmetry));
    }
    // A blink must still shut, and the eyes must still look where the user does.
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        if (!isLid(index) && !isEyeLook(index)) {
            face[index] = std::min(1.F, face[index] * static_cast<float>(manner.expressiveness));
        }
    }
}

}  // namespace facewire
