#pragma once

#include "core/avatar/making/lips.h"

namespace facewire::making {

// Makes new shapes for a mouth. Most bend the space round it, so that teeth, tongue and whatever
// is drawn on the skin keep their places behind and before the lips. A side is 1 for the avatar's
// left, and -1 for its right.
class MouthSculptor {
public:
    // All must outlive it. Nothing moves above `eyesFrom`.
    MouthSculptor(const Head& head, const Lips& lips, const Field& open, float eyesFrom);

    Field smile(float side) const;
    Field frown(float side) const;
    Field pucker() const;
    Field mouthSideways(float side) const;
    Field jawSideways(float side) const;
    Field upperLipRaised() const;
    Field lowerLipLowered() const;

    // How far a smile should lift a corner, to be seen.
    float fullLift() const;

private:
    // How far from the lips a shape has faded out.
    struct Reach {
        float out = 0;
        float up = 0;
        float down = 0;
    };

    template <typename OffsetOf>
    Field sculpt(const OffsetOf& offsetOf) const;

    Field cornerPulled(float side, float out, float up) const;
    Field lipMoved(float up) const;
    float nearness(const Vec3& place, const Reach& reach) const;
    float clearOfNose(const Vec3& place) const;
    float upperShareOf(std::size_t point) const;
    Vec3 alongSkin(const Vec3& place, float aside, float up) const;
    void findLooseParts();

    const Head& head_;
    const Lips& lips_;
    const Field& open_;
    float size_;  // What a small mouth's shapes are measured by, in the place of its width.
    float room_;  // Between the corners and the eyes.
    std::vector<bool> follows_;  // For each island.
    // For each island inside the mouth, whether it belongs to the upper jaw.
    std::vector<std::optional<bool>> isUpperPart_;
};

}  // namespace facewire::making
