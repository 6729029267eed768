#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "core/face/face.h"

namespace facewire {

// Live Link Face's values, in the one order that its packets and its CSV takes share.
using LiveLinkValues = std::array<float, 61>;

Face faceFromLiveLink(const LiveLinkValues& values);

// The first byte of each packet in the app's ARKit mode.
inline constexpr char kLiveLinkVersion = 6;

// One such packet. Nothing if it is damaged.
std::optional<FaceFrame> parseLiveLink(std::string_view packet);

// The app's other mode, which carries a MetaHuman rig's controls in place of ARKit's shapes.
bool isMetaHumanPacket(std::string_view packet);

}  // namespace facewire
