#include "net/sources/frame_gate.h"

#include <algorithm>

#include "core/base/text.h"
#include "net/osc/osc_reader.h"

namespace facewire {
namespace {

// While frames come, whatever else arrives is not the user's trouble.
constexpr double kSilenceForObstacle = 1;
constexpr int kUnreadableForObstacle = 10;
constexpr double kSilenceForGone = 2;

// Babble's messages of one frame come in a burst, which is over by then.
constexpr int kBurstMilliseconds = 3;

bool isOsc(std::string_view datagram) {
    return datagram.starts_with('/') || datagram.starts_with("#bundle");
}

// The best fit among a datagram's messages, of which a damaged one spoils all.
template <typename Hear>
MessageFit fitOf(std::string_view datagram, const Hear& hear) {
    MessageFit fit = MessageFit::Foreign;
    const bool isSound = readOsc(
        datagram, [&](const ReceivedMessage& message) { fit = std::max(fit, hear(message)); });
    return isSound ? fit : MessageFit::Damaged;
}

}  // namespace

FrameGate::FrameGate(SourceHost host, Taken taken)
    : host_(std::move(host)), taken_(std::move(taken)) {
    babbleTimer_.setSingleShot(true);
    babbleTimer_.setTimerType(Qt::PreciseTimer);
    babbleTimer_.callOnTimeout([this] { offerBabble(); });
}

void FrameGate::configure(const TrackerSettings& settings) {
    if (settings.source != wanted_) {
        wanted_ = settings.source;
        status_.obstacle = Obstacle::None;
    }
    wantedForMouth_ = settings.mouthSource;
}

void FrameGate::read(std::string_view datagram, const Endpoint& from) {
    const Sender* sender = nullptr;
    if (isOsc(datagram)) {
        sender = readOscDatagram(datagram, from);
    } else if (const Reading reading = readDatagram(datagram); reading.frame) {
        // A damaged name can make one of these two apps pass for the other.
        const bool isChosen = wanted_ != Source::Auto && isAlike(wanted_, reading.source);
        Sender& known = senders_.identify(host_.clock(), from, isChosen ? wanted_ : reading.source);
        sender = &known;
        offer(known, *reading.frame);
    } else {
        noteObstacle(reading.obstacle, reading.source);
    }
    const Sender* inUse = senderInUse();
    wasInUse_ = inUse != nullptr && (sender == nullptr ? inUse->from == from : inUse == sender);
    isFaceMotion_ = isFaceMotion_ && !(wasInUse_ && sender != nullptr);
}

void FrameGate::takeFaceMotion(const FaceFrame& frame, const Endpoint& from) {
    Sender& sender = senders_.identify(host_.clock(), from,
                                       hasFaceMotion(wanted_) ? wanted_ : Source::IFacialMocap);
    offer(sender, frame);
    isFaceMotion_ = isFaceMotion_ || senderInUse() == &sender;
}

void FrameGate::noteObstacle(Obstacle obstacle, Source source, std::string_view words) {
    const bool isUnreadable = obstacle == Obstacle::Unreadable;
    status_.damaged += isUnreadable ? 1 : 0;
    if (host_.clock() - face_.lastFrameAt() < kSilenceForObstacle) {
        return;
    }
    const bool counts = isUnreadable && status_.obstacle == Obstacle::None;
    if (counts) {
        ++unreadableInARow_;
    }
    if (!isUnreadable || (counts && unreadableInARow_ >= kUnreadableForObstacle)) {
        status_.obstacle = obstacle;
        status_.obstacleSource = source;
        status_.refusal = printable(words);
    }
}

const Sender* FrameGate::senderInUse() const {
    return mouth_.lastFrameAt() - face_.lastFrameAt() > kSilenceForGone ? mouth_.holder()
                                                                        : face_.holder();
}

TrackerStatus FrameGate::status() const {
    TrackerStatus status = status_;
    const auto sourceOf = [now = host_.clock()](const PhoneLock& lock) {
        return now - lock.lastFrameAt() < kSilenceForGone ? lock.holder()->source : Source::Auto;
    };
    status.faceFrom = sourceOf(face_);
    status.mouthFrom = sourceOf(mouth_);
    if (const Sender* sender = senderInUse()) {
        status.source = sender->source;
        status.phone = sender->from.host.toString().toStdString();
        status.appName = isFaceMotion_ && hasFaceMotion(sender->source)
                             ? "Face Motion v3"
                             : protocolOf(sender->source).appName;
    }
    return status;
}

// A first reading, which changes nothing, finds out whose it is and whether it is sound.
const Sender* FrameGate::readOscDatagram(std::string_view datagram, const Endpoint& from) {
    const double now = host_.clock();
    const bool isVmc = datagram.find("/VMC/") != std::string_view::npos;
    const auto hearWith = [&](Sender& sender) {
        return fitOf(datagram, [&](const ReceivedMessage& message) {
            return isVmc ? sender.vmc.hear(message) : sender.babble.hear(now, message);
        });
    };
    Sender trial;
    if (const MessageFit fit = hearWith(trial);
        fit == MessageFit::Foreign || fit == MessageFit::Damaged) {
        noteObstacle(Obstacle::Unreadable);
        return nullptr;
    }
    Sender& sender = senders_.identify(now, from, isVmc ? Source::Vmc : Source::Babble);
    const MessageFit fit = hearWith(sender);
    if (fit == MessageFit::EndsFrame) {
        offer(sender, sender.vmc.frame());
    } else if (fit == MessageFit::Taken && !isVmc && std::ranges::count(babbling_, &sender) == 0) {
        babbling_.push_back(&sender);
        if (!babbleTimer_.isActive()) {
            babbleTimer_.start(kBurstMilliseconds);
        }
    }
    return &sender;
}

void FrameGate::offer(Sender& sender, const FaceFrame& frame) {
    const double now = host_.clock();
    const bool isBabble = sender.source == Source::Babble;
    const bool isWanted = wanted_ == Source::Auto || isAlike(wanted_, sender.source);
    const bool isChosenForMouth =
        isAlike(wantedForMouth_, sender.source) && !isAlike(wanted_, sender.source);
    if (!isWanted && !isChosenForMouth) {
        return noteObstacle(Obstacle::OtherApp, sender.source);
    }
    const bool showsAFace = sender.showsAFace(now, frame);
    if (!isChosenForMouth && (!isBabble || sender.babble.seesEyes(now)) &&
        face_.accepts(now, sender, showsAFace)) {
        status_.obstacle = Obstacle::None;
        unreadableInARow_ = 0;
        taken_(now, sender);
        host_.deliver(now, frame);
    } else if ((isChosenForMouth || isBabble) && mouth_.accepts(now, sender, showsAFace)) {
        host_.deliverMouth(now, frame);
    } else {
        ++status_.fromOtherDevices;
        return;
    }
    ++status_.frames;
    status_.lastFrameAt = now;
}

void FrameGate::offerBabble() {
    for (Sender* sender : babbling_) {
        if (sender->source == Source::Babble) {
            offer(*sender, sender->babble.frame(host_.clock()));
        }
    }
    babbling_.clear();
    host_.flush();
}

}  // namespace facewire
