#pragma once

#include <array>

#include "core/face/face.h"

namespace facewire {

// Live Link Face's values, in the one order that its packets and its CSV takes share.
using LiveLinkValues = std::array<float, 61>;

Face faceFromLiveLink(const LiveLinkValues& values);

}  // namespace facewire
