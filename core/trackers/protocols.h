#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/face/face.h"
#include "core/settings/settings.h"

namespace facewire {

using Source = TrackerSettings::Source;

// How one phone app is asked for frames, and how they are read.
struct Protocol {
    Source source;
    std::string_view appName;
    int listenPort;       // Where its frames usually arrive.
    int otherListenPort;  // 0 if there is only one.
    int phonePort;        // Where it takes requests; 0 if it only sends by itself.
    bool needsRenewal;    // It stops unless the request is repeated.
    std::string (*request)(const TrackerSettings&, int listenPort);
    std::string_view stopRequest;
    std::optional<FaceFrame> (*parse)(std::string_view datagram);
};

std::span<const Protocol> protocols();

// Not for Source::Auto.
const Protocol& protocolOf(Source source);

// The ports to listen on, the chosen app's usual one first.
std::vector<int> listenPorts(const TrackerSettings& settings);

// Why datagrams that arrive give no frames.
enum class Obstacle { None, Unreadable, FaceMotionV3, MetaHuman, OtherApp };

struct Reading {
    std::optional<FaceFrame> frame;
    Source source = Source::Auto;
    Obstacle obstacle = Obstacle::None;  // If there is no frame.
};

// Tells the protocol from the bytes, so that any app may use any port. Only the JSON library
// allocates, for VTube Studio.
Reading readDatagram(std::string_view datagram, Source wanted = Source::Auto);

}  // namespace facewire
