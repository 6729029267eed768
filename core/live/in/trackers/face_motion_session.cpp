#include "core/live/in/trackers/face_motion_session.h"

#include <algorithm>

namespace facewire {
namespace {

using Type = FaceMotionMessage::Type;

// The makers' figures.
constexpr int kHellos = 5;
constexpr double kRepeatSeconds = 1;
constexpr double kPingSeconds = 3;
constexpr double kSecondsUntilRecovery = 3;
constexpr int kRecoveries = 3;
constexpr double kSecondsUntilWaiting = 12;

// A phone may take this long to answer the last HELLO.
constexpr double kSecondsBetweenCalls = 5;

}  // namespace

void FaceMotionSession::call(double now, std::uint64_t nonce) {
    if (isWaiting_ && hellosLeft_ == 0 && now - helloAt_ >= kSecondsBetweenCalls) {
        nonce_ = nonce;
        hellosLeft_ = kHellos;
        maintain(now);
    }
}

FaceMotionSession::Outcome FaceMotionSession::hear(double now, const FaceMotionMessage& message,
                                                   Origin origin) {
    if (message.type == Type::Schema) {
        return hearSchema(now, message, origin);
    }
    if (message.type == Type::Error && origin.isCalled && message.session == nonce_) {
        hellosLeft_ = 0;
        nonce_ = 0;
        return Outcome::Refused;
    }
    if (!origin.hasSession || message.session != session_) {
        return Outcome::Ignored;
    }
    heardAt_ = now;
    if (message.type == Type::Error) {
        isWaiting_ = true;
        return Outcome::Refused;
    }
    if (message.type != Type::Frame ||
        (sequence_ && static_cast<std::int32_t>(message.sequence - *sequence_) <= 0)) {
        return Outcome::Ignored;
    }
    sequence_ = message.sequence;
    frameAt_ = now;
    recoveries_ = hellosLeft_ = 0;
    isWaiting_ = false;
    return Outcome::Frame;
}

void FaceMotionSession::maintain(double now) {
    if (hellosLeft_ > 0 && now - helloAt_ >= kRepeatSeconds) {
        --hellosLeft_;
        helloAt_ = now;
        send_(formatFaceMotion(Type::Hello, nonce_), true);
    }
    if (owesAck_) {
        owesAck_ = false;
        acknowledge(now);
    }
    isWaiting_ = isWaiting_ || now - frameAt_ >= kSecondsUntilWaiting || now - heardAt_ >= lease_;
    if (isWaiting_) {
        return;
    }
    if (now - pingAt_ >= kPingSeconds) {
        pingAt_ = now;
        send(Type::Ping, ++pings_);
    }
    if (recoveries_ < kRecoveries &&
        now - frameAt_ >= kSecondsUntilRecovery + recoveries_ * kRepeatSeconds) {
        ++recoveries_;
        acknowledge(now);
        send(Type::GetSchema);
    }
}

void FaceMotionSession::stop() {
    if (session_ != 0) {
        send(Type::Stop);
    }
    *this = FaceMotionSession(needsAck_, send_);
}

bool FaceMotionSession::isAlive(double now) const {
    return !isWaiting_ && now - frameAt_ < kSecondsUntilRecovery;
}

bool FaceMotionSession::isCalling(double now) const {
    return nonce_ != 0 && now - helloAt_ < kRepeatSeconds;
}

FaceMotionSession::Outcome FaceMotionSession::hearSchema(double now,
                                                         const FaceMotionMessage& message,
                                                         Origin origin) {
    if (message.session == session_) {
        if (origin.hasSession && !message.isOtherMode) {
            heardAt_ = now;
            if (now - ackAt_ >= kRepeatSeconds) {
                acknowledge(now);
            }
        }
        return Outcome::Ignored;
    }
    // An app that was restarted offers its new session for only 10 s, so it need not wait out the
    // old.
    const bool isExpected = message.nonce == 0 ? origin.isCalled || !isCalling(now)
                                               : origin.isCalled && message.nonce == nonce_;
    if (!isExpected || isAlive(now) || std::ranges::count(replaced_, message.session) > 0) {
        return Outcome::Ignored;
    }
    if (message.isOtherMode) {
        return Outcome::OtherMode;
    }
    std::shift_right(replaced_.begin(), replaced_.end(), 1);
    replaced_.front() = session_;
    session_ = message.session;
    nonce_ = 0;
    lease_ = message.lease;
    sequence_.reset();
    heardAt_ = frameAt_ = pingAt_ = now;
    recoveries_ = hellosLeft_ = 0;
    pings_ = 0;
    isWaiting_ = false;
    owesAck_ = true;
    return Outcome::Started;
}

void FaceMotionSession::send(Type type, std::uint32_t sequence) {
    send_(formatFaceMotion(type, session_, sequence), false);
}

void FaceMotionSession::acknowledge(double now) {
    ackAt_ = now;
    if (needsAck_) {
        send(Type::SchemaAck);
    }
}

}  // namespace facewire
