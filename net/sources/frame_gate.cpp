#include "net/sources/frame_gate.h"

#include <algorithm>

#include "core/base/text.h"

namespace facewire {
namespace {

// While frames come, whatever else arrives is not the user's trouble.
constexpr double kSilenceForObstacle = 1;
constexpr int kUnreadableForObstacle = 10;
constexpr double kSilenceForGone = 2;

// Where no message ends a frame, its messages come in a burst, which is over by then.
constexpr int kBurstMilliseconds = 3;

// A VMC sender that has not applied its values by then never does.
constexpr double kLongestWaitForApply = 0.25;

}  // namespace

FrameGate::FrameGate(SourceHost host, Taken taken)
    : host_(std::move(host)), taken_(std::move(taken)) {
    burstTimer_.setSingleShot(true);
    burstTimer_.setTimerType(Qt::PreciseTimer);
    burstTimer_.callOnTimeout([this] { offerGathered(); });
}

void FrameGate::configure(const TrackerSettings& settings) {
    if (settings.source != wanted_) {
        wanted_ = settings.source;
        status_.obstacle = Obstacle::None;
    }
    wantedForMouth_ = settings.mouthSource;
}

void FrameGate::prefer(const QHostAddress& phone, bool isNamed) {
    face_.prefer(isNamed ? phone : QHostAddress());
    face_.remember(isNamed ? QHostAddress() : phone);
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
        offerWhole(known, *reading.frame);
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
    offerWhole(sender, frame);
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
    status.unknownAddress = osc_.unknownAddress(host_.clock());
    if (status.faceFrom != Source::Auto && face_.holder()->still.foundStuckPart()) {
        status.stuckIn = status.faceFrom;
    } else if (status.mouthFrom != Source::Auto && mouth_.holder()->still.foundStuckPart()) {
        status.stuckIn = status.mouthFrom;
    }
    if (const Sender* sender = senderInUse()) {
        status.source = sender->source;
        status.phone = sender->from.host.toString().toStdString();
        status.appName = isFaceMotion_ && hasFaceMotion(sender->source)
                             ? "Face Motion v3"
                             : protocolOf(sender->source).appName;
    }
    return status;
}

const Sender* FrameGate::readOscDatagram(std::string_view datagram, const Endpoint& from) {
    const double now = host_.clock();
    const Source source = osc_.recognise(now, datagram, from);
    if (source == Source::Auto) {
        noteObstacle(Obstacle::Unreadable);
        return nullptr;
    }
    Sender& sender = senders_.identify(now, from, source);
    const MessageFit fit = osc_.read(datagram, from, sender);
    if (fit == MessageFit::EndsFrame) {
        sender.frameBeganAt = HUGE_VAL;
        std::erase(gathering_, &sender);
        offer(sender, sender.gatheredFrame(now));
    } else if (fit == MessageFit::Taken) {
        sender.frameBeganAt = std::min(sender.frameBeganAt, now);
        const bool awaitsApply =
            source == Source::Vmc && now - sender.frameBeganAt < kLongestWaitForApply;
        if (!awaitsApply && std::ranges::count(gathering_, &sender) == 0) {
            gathering_.push_back(&sender);
            if (!burstTimer_.isActive()) {
                burstTimer_.start(kBurstMilliseconds);
            }
        }
    }
    return &sender;
}

void FrameGate::offer(Sender& sender, FaceFrame frame) {
    const double now = host_.clock();
    const bool isWanted = wanted_ == Source::Auto || isAlike(wanted_, sender.source);
    // Babble has too little of a face to compete with whatever else may come.
    const bool isBabbleBeside = wanted_ == Source::Auto && sender.source == Source::Babble;
    const bool isChosenAsSecond =
        isAlike(wantedForMouth_, sender.source) && !isAlike(wanted_, sender.source);
    if (!isWanted && !isChosenAsSecond) {
        return noteObstacle(Obstacle::OtherApp, sender.source);
    }
    frame.sender = sender.number;
    PhoneLock& lock = isBabbleBeside || isChosenAsSecond ? mouth_ : face_;
    if (!lock.accepts(now, sender, sender.showsAFace(now, frame))) {
        ++status_.fromOtherDevices;
        return;
    }
    if (&lock == &face_) {
        status_.obstacle = Obstacle::None;
        unreadableInARow_ = 0;
        taken_(now, sender);
        host_.deliver(now, frame);
    } else {
        host_.deliverSecond(now, frame);
    }
    ++status_.frames;
    status_.lastFrameAt = now;
}

void FrameGate::offerWhole(Sender& sender, FaceFrame frame) {
    sender.still.dropStill(host_.clock(), frame);
    offer(sender, frame);
}

void FrameGate::offerGathered() {
    for (Sender* sender : gathering_) {
        // Its place may have gone to another since.
        if (protocolOf(sender->source).parse == nullptr) {
            offer(*sender, sender->gatheredFrame(host_.clock()));
        }
    }
    gathering_.clear();
    host_.flush();
}

}  // namespace facewire
