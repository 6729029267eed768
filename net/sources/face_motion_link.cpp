#include "net/sources/face_motion_link.h"

#include <QRandomGenerator>

namespace facewire {

FaceMotionLink::FaceMotionLink(bool isOverUdp, FrameGate& gate, Send send)
    : gate_(gate),
      session_(isOverUdp, [this, send = std::move(send)](std::string_view message, bool isHello) {
          send(message, isHello ? called_ : phone_);
      }) {}

void FaceMotionLink::call(double now, const Endpoint& phone) {
    called_ = phone;
    session_.call(now, QRandomGenerator::global()->generate64() | 1U);
}

bool FaceMotionLink::read(double now, std::string_view bytes, const Endpoint& from) {
    using Outcome = FaceMotionSession::Outcome;
    const std::optional<FaceMotionMessage> message = parseFaceMotion(bytes);
    if (!message) {
        gate_.noteObstacle(Obstacle::Unreadable);
        return false;
    }
    switch (session_.hear(now, *message, {from.host == called_.host, from == phone_})) {
        case Outcome::Started:
            phone_ = from;
            session_.maintain(now);
            break;
        case Outcome::Frame:
            gate_.takeFaceMotion(message->frame, from);
            break;
        case Outcome::Refused:
            gate_.noteObstacle(Obstacle::Refusal, Source::IFacialMocap, message->text);
            break;
        case Outcome::OtherMode:
            gate_.noteObstacle(Obstacle::FaceMotionMode);
            return false;
        case Outcome::Ignored:
            break;
    }
    return true;
}

}  // namespace facewire
