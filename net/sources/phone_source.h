#pragma once

#include <memory>

#include "net/links/source.h"

namespace facewire {

// The phone apps that speak UDP: listens for any one's frames, and asks for them while none come.
std::unique_ptr<FrameSource> makePhoneSource(const SourceHost& host);

}  // namespace facewire
