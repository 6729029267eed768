#pragma once

#include <string>

#include "core/face/face.h"

// A face as each of the other apps sends it, written from their descriptions.
namespace facewire::test {

std::string facemotion3dText(const Face& face, bool tracked = true);
std::string liveLinkPacket(const Face& face, bool tracked = true);
std::string vTubeStudioJson(const Face& face, bool tracked = true);

// Facewire only recognises this one.
std::string metaHumanPacket();

}  // namespace facewire::test
