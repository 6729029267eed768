#pragma once

#include "core/avatar/read/gestures/gesture_faces.h"
#include "core/avatar/write/decoder/parts.h"

// Decides when Facewire has the face, and tells VRChat, the avatar and the other layers.
namespace facewire::avatar {

// What the decoder can show, and so may take away from others.
struct Claims {
    bool mouth = true;  // From VRChat's lip sync.
    // From FaceEmo. Its upload removes VRChat's lids, so only a blink of our own replaces its.
    bool faceEmo = true;
    // VRChat's own face tracking stops at the mouth unless that is on Tracking.
    bool needsMouthOnTracking = false;
};

Layer statusLayer(const gestures::GestureFaces& faces, const Claims& claims);

}  // namespace facewire::avatar
