#pragma once

#include "core/live/in/trackers/babble.h"
#include "core/live/in/trackers/eyetrackvr.h"
#include "core/live/in/trackers/protocols.h"
#include "core/live/in/trackers/vmc.h"
#include "net/udp/endpoint.h"

namespace facewire {

// One app on one device, and what it has said so far.
struct Sender {
    Endpoint from;
    Source source = Source::Auto;
    double firstAt = -HUGE_VAL;
    int number = 0;  // For FaceFrame::sender.
    double lastAt = -HUGE_VAL;
    int locks = 0;  // While a PhoneLock has it, it is not forgotten.

    // Some senders open a new socket for each datagram, so a port counts only once it has come
    // back.
    double portSeenAt = -HUGE_VAL;
    int returnsOfPort = 0;

    std::optional<Face> face{};
    double movedAt = -HUGE_VAL;
    double expressedAt = -HUGE_VAL;
    StillWatch still{};

    VmcReader vmc{};
    BabbleReader babble{};
    EyeTrackVrReader eyeTrackVr{};
    double frameBeganAt = HUGE_VAL;  // Of the values that no message has ended yet.

    // What its OSC messages have said so far, without what stands still.
    FaceFrame gatheredFrame(double now);

    // Call it once for each frame. Some apps show a lost face only by repeating themselves.
    bool showsAFace(double now, const FaceFrame& frame);
};

// Tells the senders apart, also two on one address. It does not allocate.
class Senders {
public:
    Sender& identify(double now, const Endpoint& from, Source source);

private:
    std::array<Sender, 8> senders_;
    int lastNumber_ = 0;
};

}  // namespace facewire
