#include "core/liveliness/speech.h"

namespace facewire {

void SpeechDetector::seeJaw(double now, float jawOpen, const SpeechSettings& settings) {
    // Only travel within the hold time counts, so that neither drift nor a face's return does.
    const bool isRecent = now - jawAnchor_.time <= settings.jawHold;
    if (isRecent && std::abs(jawOpen - jawAnchor_.value) < settings.jawTravel) {
        return;
    }
    if (isRecent) {
        jawMovedAt_ = now;
    }
    jawAnchor_ = {now, jawOpen};
}

bool SpeechDetector::isSpeaking(double now, const SpeechSettings& settings) const {
    if (scripted_) {
        return *scripted_;
    }
    // VRChat sends only changes, so its last value outlives a crash or a lost datagram.
    const bool voiceIsFresh = now - voice_.time <= settings.staleAfter;
    const bool visemeIsFresh = now - viseme_.time <= settings.staleAfter;
    if (!muted_ && (voiceIsFresh || visemeIsFresh)) {
        return (voiceIsFresh && voice_.value > settings.voiceThreshold) ||
               (visemeIsFresh && viseme_.value > 0);
    }
    return now - jawMovedAt_ <= settings.jawHold;
}

}  // namespace facewire
