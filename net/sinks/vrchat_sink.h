#pragma once

#include <memory>

#include "net/links/sink.h"

namespace facewire {

// Finds VRChat, and connects an AvatarDriver to it over OSC.
std::unique_ptr<FaceSink> makeVrchatSink(const SinkHost& host);

}  // namespace facewire
