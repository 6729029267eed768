#pragma once

#include <cmath>
#include <functional>

#include "core/live/in/trackers/face_motion.h"

namespace facewire {

// The receiver's side of Face Motion v3: the handshake, the lease and the recovery.
class FaceMotionSession {
public:
    // A HELLO goes to the phone that is called, and all else to the one that has the session.
    using Send = std::function<void(std::string_view message, bool isHello)>;

    // Whom a message came from.
    struct Origin {
        bool isCalled;    // The address of the phone that is called.
        bool hasSession;  // The address and port of the one that has the session.
    };

    enum class Outcome { Ignored, Started, Frame, Refused, OtherMode };

    FaceMotionSession(bool needsAck, Send send) : needsAck_(needsAck), send_(std::move(send)) {}

    // Asks for a stream, unless one runs or was asked for just now. The nonce is random, and not 0.
    void call(double now, std::uint64_t nonce);

    // After Started, the sender has the session, and maintain() is due at once.
    Outcome hear(double now, const FaceMotionMessage& message, Origin origin);

    // Call it a few times a second.
    void maintain(double now);

    // For a deliberate end.
    void stop();

    // Frames come, or are about to.
    bool isAlive(double now) const;

private:
    bool isCalling(double now) const;
    Outcome hearSchema(double now, const FaceMotionMessage& message, Origin origin);
    void send(FaceMotionMessage::Type type, std::uint32_t sequence = 0);
    void acknowledge(double now);

    bool needsAck_;  // Over UDP.
    Send send_;

    std::uint64_t nonce_ = 0;
    int hellosLeft_ = 0;
    double helloAt_ = -HUGE_VAL;

    std::uint64_t session_ = 0;
    std::array<std::uint64_t, 32> replaced_{};
    double lease_ = 0;
    bool isWaiting_ = true;  // Then nothing is sent by the clock.
    bool owesAck_ = false;
    std::optional<std::uint32_t> sequence_;
    double heardAt_ = -HUGE_VAL;
    double frameAt_ = -HUGE_VAL;  // Or the session's start.
    double ackAt_ = -HUGE_VAL;
    double pingAt_ = 0;
    std::uint32_t pings_ = 0;
    int recoveries_ = 0;
};

}  // namespace facewire
