#include "core/live/motion/liveliness/speech.h"

#include <algorithm>

#include "core/face/layouts/lip_sync.h"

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
    if (!muted_ && now - std::max(voice_.time, viseme_.time) <= settings.staleAfter) {
        return isVoiceHeard(now, settings);
    }
    return now - jawMovedAt_ <= settings.jawHold;
}

bool SpeechDetector::isVoiceHeard(double now, const SpeechSettings& settings) const {
    // VRChat sends only changes, so its last value outlives a crash or a lost datagram.
    const bool voiceIsFresh = now - voice_.time <= settings.staleAfter;
    const bool visemeIsFresh = now - viseme_.time <= settings.staleAfter;
    return !muted_ && ((voiceIsFresh && voice_.value > settings.voiceThreshold) ||
                       (visemeIsFresh && viseme_.value > 0));
}

std::size_t SpeechDetector::viseme(double now, const SpeechSettings& settings) const {
    if (!isVoiceHeard(now, settings) || !(viseme_.value > 0)) {
        return 0;
    }
    // An avatar with a jaw flap reports how wide it is, up to 100.
    return viseme_.value < kVisemeNames.size() ? static_cast<std::size_t>(viseme_.value)
                                               : kFirstVowelViseme;
}

}  // namespace facewire
