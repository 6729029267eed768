#pragma once

#include <memory>

#include "net/links/sink.h"

namespace facewire {

// Warudo, VSeeFace, VNyan and the like.
std::unique_ptr<FaceSink> makeVmcSink(const SinkHost& host);

}  // namespace facewire
