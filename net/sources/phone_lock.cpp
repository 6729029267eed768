#include "net/sources/phone_lock.h"

namespace facewire {
namespace {

// Longer than a Wi-Fi stall.
constexpr double kSilenceForOtherDevice = 1.5;

// An app that restarts comes back from a new port.
constexpr double kSilenceForOtherPort = 0.25;

// The user has then gone over to the other tracker.
constexpr double kSilenceForNewOwn = 60;

void lockOnto(Sender*& locked, Sender& sender) {
    ++sender.locks;
    if (locked != nullptr) {
        --locked->locks;
    }
    locked = &sender;
}

}  // namespace

void PhoneLock::remember(const QHostAddress& host) {
    if (holder_ == nullptr) {
        remembered_ = host;
    }
}

bool PhoneLock::accepts(double now, Sender& sender, bool showsAFace) {
    if (&sender != holder_) {
        if (holder_ != nullptr && !mayTakeOver(now, sender, showsAFace)) {
            return false;
        }
        lockOnto(holder_, sender);
    }
    lastFrameAt_ = now;
    if (showsAFace) {
        lastFaceAt_ = now;
        if (own_ == nullptr || now - own_->lastAt > kSilenceForNewOwn ||
            rankOf(sender) > rankOf(*own_)) {
            lockOnto(own_, sender);
        }
    }
    return true;
}

bool PhoneLock::isLent() const {
    return own_ != nullptr && own_ != holder_ &&
           lastFrameAt_ - own_->lastAt < kSilenceForOtherDevice;
}

bool PhoneLock::isOwn(const Sender& sender) const {
    if (own_ == nullptr) {
        return false;
    }
    const bool isRestart = sender.from.host == own_->from.host && sender.firstAt > own_->lastAt;
    return &sender == own_ || (isRestart && isAlike(sender.source, own_->source));
}

int PhoneLock::rankOf(const Sender& sender) const {
    const auto isAt = [&](const QHostAddress& host) { return sender.from.host == host; };
    return (isAt(preferred_) || isAt(remembered_) ? 2 : 0) + (isOwn(sender) ? 1 : 0);
}

bool PhoneLock::mayTakeOver(double now, const Sender& sender, bool showsAFace) const {
    const bool isSameDevice = sender.from.host == holder_->from.host;
    const bool isRestart = isSameDevice && sender.firstAt > lastFrameAt_;
    if (now - lastFrameAt_ > (isRestart ? kSilenceForOtherPort : kSilenceForOtherDevice)) {
        return true;
    }
    if (!isSameDevice && (sender.from.host == preferred_ || holder_->from.host == preferred_)) {
        return sender.from.host == preferred_;
    }
    if (showsAFace && rankOf(sender) > rankOf(*holder_)) {
        return true;
    }
    // The first frames of a stream do not yet show whether it moves.
    const double since =
        std::max(lastFaceAt_, holder_->firstAt + kSilenceForOtherPort - kSilenceForOtherDevice);
    return showsAFace && now - since > kSilenceForOtherDevice;
}

}  // namespace facewire
