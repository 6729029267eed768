#pragma once

#include <optional>
#include <string_view>

#include "core/face/face.h"

namespace facewire {

// One JSON datagram of FoxyFace. A missing key rests, and a ping is a lost face. Nothing if it is
// damaged.
std::optional<FaceFrame> parseFoxyFace(std::string_view datagram);

}  // namespace facewire
