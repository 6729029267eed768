#pragma once

#include "core/avatar/making/scan.h"

namespace facewire::making {

// Where the lips meet, and what lies round them. The mouth's left half stands for both.
struct Lips {
    struct Sample {
        float along = 0;
        float height = 0;  // At rest.
        float upper = 0;   // The height of each lip's edge while the mouth is open.
        float lower = 0;
    };

    Vec3 middle;
    Vec3 corner;
    std::vector<Sample> line{};  // From the middle to the corner.
    Vec3 nose{};                 // Its tip.
    float chinHeight = 0;
    float slope = 0;  // How far the skin round the corner comes forward for each step up.
    float axisDepth = 0;
    std::vector<bool> isSkin{};  // For each island.

    // 0 at the middle of the mouth, and 1 at either corner.
    float along(const Vec3& place) const;
    Sample at(float share) const;
    float halfLength() const { return length({corner.x, 0, corner.z - middle.z}); }
    // 0 for a flat face, and 1 where the mouth runs back along a muzzle.
    float muzzle() const { return ramp((middle.z - corner.z) / corner.x, 0.6F, 1); }
    float gap() const { return line.front().upper - line.front().lower; }
};

// From the way in which `open` parts them. Nothing unless they are skin that bends and opens on a
// mouth: not for a mask, a hinged jaw or a painted mouth.
std::optional<Lips> findLips(const Head& head, const Field& open, const OwnFace& face);

// Whether it stretches the face itself. A robot's parts only shift or turn, and what is drawn on a
// visor leaves the visor still.
bool bendsSkin(const Head& head, const Field& field, float eyeHeight);

}  // namespace facewire::making
