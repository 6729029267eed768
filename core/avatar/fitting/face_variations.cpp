#include "core/avatar/fitting/face_variations.h"

#include <algorithm>

#include "core/face/face.h"

namespace facewire {
namespace {

using namespace shape;

// The widest changes at strength 1, chosen by the error on people who were left out of the fit.
constexpr float kFaceGain = 0.4F;
constexpr float kShapeGain = 0.45F;
constexpr float kShapeOffset = 0.05F;
constexpr float kShapeCurve = 0.4F;
constexpr float kFaceLean = 0.05F;
constexpr float kShapeLean = 0.04F;
constexpr float kSideOffset = 0.01F;
constexpr double kMixChance = 0.35;
constexpr double kTongueChance = 0.007;

// ARKit ties the gaze shapes to each other, and the sides of the upper face, in every person.
constexpr float kGazeFreedom = 0.3F;
constexpr float kUpperFaceLean = 0.15F;

// ARKit reports these as the two ends of one movement, for each side.
struct Axis {
    Index positive;
    Index negative;
    Index otherPositive;
    Index otherNegative;
    float shift;  // How far its middle differs between people, or with the phone's place.
    double shiftChance;
};
constexpr std::array<Axis, 7> kAxes{{
    {EyeLookInLeft, EyeLookOutLeft, EyeLookOutRight, EyeLookInRight, 0.5F, 0.5},
    {EyeLookDownLeft, EyeLookUpLeft, EyeLookDownRight, EyeLookUpRight, 0.5F, 0.5},
    {EyeBlinkLeft, EyeWideLeft, EyeBlinkRight, EyeWideRight, 0.1F, 0.3},
    {BrowDownLeft, BrowOuterUpLeft, BrowDownRight, BrowOuterUpRight, 0.1F, 0.3},
    {MouthSmileLeft, MouthFrownLeft, MouthSmileRight, MouthFrownRight, 0.1F, 0.3},
    {MouthLeft, MouthRight, MouthLeft, MouthRight, 0.05F, 0.3},
    {JawLeft, JawRight, JawLeft, JawRight, 0.05F, 0.3},
}};

// Within ±width, mostly near 0. A normal draw would need log and cos, which differ between systems.
float spread(Random& random, float width) {
    const double first = random.uniform();
    return width * static_cast<float>(first - random.uniform());
}

void shiftAlong(const Axis& axis, float shift, Weights& face) {
    const float one = std::clamp(face[axis.positive] - face[axis.negative] + shift, -1.F, 1.F);
    const float other =
        std::clamp(face[axis.otherPositive] - face[axis.otherNegative] + shift, -1.F, 1.F);
    face[axis.positive] = std::max(0.F, one);
    face[axis.negative] = std::max(0.F, -one);
    face[axis.otherPositive] = std::max(0.F, other);
    face[axis.otherNegative] = std::max(0.F, -other);
}

// How strongly one shape answers to a movement.
struct Response {
    float curve;
    float gain;
    float offset;

    float to(float weight) const {
        const float bent = weight + curve * weight * (1 - weight);
        return weight > 0 ? std::clamp(bent * gain + offset, 0.F, 1.F) : 0;
    }
};

void varyResponses(Weights& face, float strength, Random& random) {
    const float faceGain = 1 + spread(random, strength * kFaceGain);
    const float faceLean = spread(random, strength * kFaceLean);
    for (std::size_t left = 0; left < kShapeCount; ++left) {
        const std::size_t right = mirroredShape(left);
        if (right < left) {
            continue;
        }
        const float freedom = strength * (isEyeLook(left) ? kGazeFreedom : 1);
        const float gain = faceGain * (1 + spread(random, freedom * kShapeGain));
        const float offset = spread(random, freedom * kShapeOffset);
        const float curve = spread(random, freedom * kShapeCurve);
        if (right == left) {
            face[left] = Response{curve, gain, offset}.to(face[left]);
            continue;
        }
        const float looseness = partOf(left) == FacePart::Mouth ? 1 : kUpperFaceLean;
        const float lean = looseness * (faceLean + spread(random, strength * kShapeLean));
        const float side = looseness * spread(random, strength * kSideOffset);
        face[left] = Response{curve, gain * (1 + lean), offset + side}.to(face[left]);
        face[right] = Response{curve, gain * (1 - lean), offset - side}.to(face[right]);
    }
}

}  // namespace

Weights faceBetween(const Weights& from, const Weights& to, float fraction) {
    Weights face{};
    for (std::size_t index = 0; index < kShapeCount; ++index) {
        face[index] = from[index] + fraction * (to[index] - from[index]);
    }
    return face;
}

Weights evenFace(const Weights& face) {
    Weights even = faceBetween(face, mirrored(face), 0.5F);
    for (const Axis& axis : kAxes) {
        shiftAlong(axis, 0, even);
    }
    even[EyeLookInLeft] = even[EyeLookInRight] =
        std::min(face[EyeLookInLeft], face[EyeLookInRight]);
    return even;
}

Weights variedFace(const Weights& face, const Weights& other, float strength, Random& random) {
    Weights varied = face;
    if (random.chance(kMixChance)) {
        varied = faceBetween(face, other, static_cast<float>(random.uniform(0, 0.5)));
    }
    varyResponses(varied, strength, random);
    // Performers show their tongue with any face, and far more often than the recordings do.
    if (random.chance(kTongueChance)) {
        varied[TongueOut] = std::min(1.F, static_cast<float>(random.uniform(0, 2)));
    }
    for (const Axis& axis : kAxes) {
        const bool shifted = random.chance(axis.shiftChance);
        shiftAlong(axis, shifted ? spread(random, strength * axis.shift) : 0, varied);
    }
    return varied;
}

Weights anyFaceOf(const Layout& layout, Random& random) {
    PackedFace packed{};
    for (std::uint8_t& number : packed) {
        number = static_cast<std::uint8_t>(random.below(kPoseCount));
    }
    return decode(layout, packed);
}

Weights posedFace(Random& random) {
    Weights face{};
    for (std::size_t left = 0; left < kShapeCount; ++left) {
        const std::size_t right = mirroredShape(left);
        if (left <= right && random.chance(0.5)) {
            face[left] = face[right] = std::min(1.F, static_cast<float>(random.uniform(0, 1.2)));
        }
    }
    if (random.chance(0.3)) {
        const bool left = random.chance(0.5);
        face[left ? EyeBlinkLeft : EyeBlinkRight] = static_cast<float>(random.uniform());
        face[left ? EyeWideLeft : EyeWideRight] = 0;
    }
    // Both eyes look the same way, and the mouth goes to one side or to none.
    face[EyeLookOutRight] = face[EyeLookInLeft];
    face[EyeLookInRight] = face[EyeLookOutLeft];
    for (const Axis& axis : kAxes) {
        const bool sideways = axis.positive == axis.otherPositive;
        shiftAlong(axis, sideways && random.chance(0.4) ? spread(random, 1.2F) : 0, face);
    }
    return face;
}

}  // namespace facewire
