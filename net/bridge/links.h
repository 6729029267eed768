#pragma once

#include <memory>
#include <vector>

#include "net/links/sink.h"
#include "net/links/source.h"

namespace facewire {

// How to make a bridge's sources and sinks. They are made on its thread.
struct Links {
    std::vector<std::function<std::unique_ptr<FrameSource>(const SourceHost&)>> sources;
    std::vector<std::function<std::unique_ptr<FaceSink>(const SinkHost&)>> sinks;
};

Links allLinks();

}  // namespace facewire
