#include "net/sources/phone_lock.h"

namespace facewire {
namespace {

// Longer than a Wi-Fi stall.
constexpr double kSilenceForOtherDevice = 1.5;

// An app that restarts comes back from a new port.
constexpr double kSilenceForOtherPort = 0.25;

}  // namespace

bool PhoneLock::accepts(double now, Sender& sender, bool showsAFace) {
    if (&sender != holder_) {
        if (holder_ != nullptr && !mayTakeOver(now, sender, showsAFace)) {
            return false;
        }
        ++sender.locks;
        if (holder_ != nullptr) {
            --holder_->locks;
        }
        holder_ = &sender;
    }
    lastFrameAt_ = now;
    if (showsAFace) {
        lastFaceAt_ = now;
    }
    return true;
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
    // The first frames of a stream do not yet show whether it moves.
    const double since =
        std::max(lastFaceAt_, holder_->firstAt + kSilenceForOtherPort - kSilenceForOtherDevice);
    return showsAFace && now - since > kSilenceForOtherDevice;
}

}  // namespace facewire
