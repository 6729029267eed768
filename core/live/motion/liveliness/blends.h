#pragma once

#include "core/settings/settings.h"

// The two inertial blends, for one channel.
namespace facewire {

// David Bollo's inertialization: what is left of an offset that fades out from its velocity.
float inertialOffset(float offset, float velocity, float duration, float time);

// For Daniel Holden's dead blending: the half-life with which the old movement carries on.
// `gap` is the way to the new source, and `room` the way to the end of the range ahead.
float deadHalfLife(float gap, float velocity, float room, const BlendSettings& settings);

}  // namespace facewire
