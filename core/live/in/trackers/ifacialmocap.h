#pragma once

#include <optional>
#include <string_view>

#include "core/face/face.h"

namespace facewire {

// One datagram of iFacialMocap's text protocol, v1 or v2, turned to the performer's own sides.
// Nothing if it is damaged: a part of a frame would move the face wrongly.
std::optional<FaceFrame> parseIFacialMocap(std::string_view datagram);

}  // namespace facewire
