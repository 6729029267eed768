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

// How one app is asked for frames, and how they are read.
struct Protocol {
    Source source;
    std::string_view appName;
    int listenPort;       // Where its frames usually arrive.
    int otherListenPort;  // 0 if there is only one.
    int phonePort;        // Where it takes requests; 0 if it only sends by itself.
    bool needsRenewal;    // It stops unless the request is repeated.
    std::string (*request)(const TrackerSettings&, int listenPort);
    std::string_view stopRequest;
    std::string_view stopOverTcp;
    std::optional<FaceFrame> (*parse)(std::string_view datagram);  // Null if it speaks OSC.
};

std::span<const Protocol> protocols();

// Not for Source::Auto.
const Protocol& protocolOf(Source source);

// The others run on a PC, and their ports are opened only once they are chosen.
constexpr bool isPhoneApp(Source source) {
    return source != Source::Auto && source < Source::Vmc;
}

constexpr bool isProgram(Source source) {
    return source >= Source::Vmc;
}

// The two apps that have text, Face Motion v3 and TCP. Their frames cannot be told apart for sure.
constexpr bool hasFaceMotion(Source source) {
    return source == Source::IFacialMocap || source == Source::Facemotion3d;
}

constexpr bool isAlike(Source one, Source other) {
    return one == other || (hasFaceMotion(one) && hasFaceMotion(other));
}

// Auto stands for a phone.
Tracker trackerOf(Source source);

// The UDP ports to listen on, the chosen app's usual one first.
std::vector<int> listenPorts(const TrackerSettings& settings);

// Why datagrams that arrive give no frames.
enum class Obstacle { None, Unreadable, FaceMotionMode, Refusal, MetaHuman, OtherApp };

struct Reading {
    std::optional<FaceFrame> frame;
    Source source = Source::Auto;
    Obstacle obstacle = Obstacle::None;  // If there is no frame.
};

// For the protocols in which one datagram is one frame. It tells them from the bytes, so that any
// app may use any port. Only the JSON library allocates.
Reading readDatagram(std::string_view datagram);

}  // namespace facewire
