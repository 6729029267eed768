#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/face/face.h"

namespace facewire {

// One JSON datagram of VTube Studio or MeowFace, turned to the performer's own sides. Nothing if it
// is damaged.
std::optional<FaceFrame> parseVTubeStudio(std::string_view datagram);

// Asks for a few seconds of frames on this port.
std::string vTubeStudioRequest(int port);

}  // namespace facewire
