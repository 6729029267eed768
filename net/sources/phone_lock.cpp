#include "net/sources/phone_lock.h"

namespace facewire {
namespace {

// Longer than a Wi-Fi stall.
constexpr double kSilenceForOtherDevice = 1.5;

// An app that restarts comes back from a new port.
constexpr double kSilenceForOtherPort = 0.25;

}  // namespace

bool PhoneLock::accepts(double now, const Endpoint& sender) {
    const bool isSame = sender == phone_;
    if (!isSame && !mayTakeOver(now, sender)) {
        return false;
    }
    phone_ = sender;
    keepsItsPort_ = isSame;
    lastFrameAt_ = now;
    return true;
}

bool PhoneLock::mayTakeOver(double now, const Endpoint& sender) const {
    const double silence = now - lastFrameAt_;
    if (sender.host == phone_.host) {
        // Some senders open a new socket for each frame.
        return !keepsItsPort_ || silence > kSilenceForOtherPort;
    }
    return sender.host == preferred_ || silence > kSilenceForOtherDevice;
}

}  // namespace facewire
