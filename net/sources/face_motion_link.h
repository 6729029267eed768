#pragma once

#include "core/live/in/trackers/face_motion_session.h"
#include "net/sources/frame_gate.h"

namespace facewire {

// A Face Motion v3 session with a real phone, over whichever socket its messages come by.
class FaceMotionLink {
public:
    using Send = std::function<void(std::string_view message, const Endpoint& to)>;

    FaceMotionLink(bool isOverUdp, FrameGate& gate, Send send);

    void call(double now, const Endpoint& phone);

    // False if the message is damaged, or of a kind that cannot be read.
    bool read(double now, std::string_view bytes, const Endpoint& from);

    void maintain(double now) { session_.maintain(now); }
    void stop() { session_.stop(); }
    bool isAlive(double now) const { return session_.isAlive(now); }

private:
    FrameGate& gate_;
    Endpoint called_;
    Endpoint phone_;
    FaceMotionSession session_;
};

}  // namespace facewire
