#pragma once

#include "core/avatar/read/gestures/gesture_faces.h"
#include "core/avatar/write/decoder/parts.h"

// The layers that a native face has in place of the decoder's trees. They turn its sets up and
// down.
namespace facewire::avatar {

struct NativeSharing {
    bool replacesLids = true;  // Tracking has a blink to put in the place of VRChat's.
    bool hasLipSync = true;
    bool canStopVisemes = true;
    bool menuKeepsBoth =
        false;  // The toggle Lip Sync asks for visemes on top of the tracked mouth.
};

// Sets Active, which is not synced here, while any program sends a face.
Layer senderLayer();

std::vector<Layer> setLayers(const gestures::GestureFaces& faces, const NativeSharing& sharing);

}  // namespace facewire::avatar
