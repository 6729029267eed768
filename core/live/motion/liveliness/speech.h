#pragma once

#include <cmath>
#include <optional>

#include "core/settings/settings.h"

namespace facewire {

// Whether the performer is speaking: by a take's word, else by VRChat's lip sync, else by the jaw.
class SpeechDetector {
public:
    void setScripted(std::optional<bool> speaking) { scripted_ = speaking; }
    void setMuted(bool muted) { muted_ = muted; }
    void hearVoice(double now, double level) { voice_ = {now, level}; }
    void hearViseme(double now, double viseme) { viseme_ = {now, viseme}; }
    void seeJaw(double now, float jawOpen, const SpeechSettings& settings);

    bool isMuted() const { return muted_; }
    bool isSpeaking(double now, const SpeechSettings& settings) const;

    // By VRChat alone, whose visemes move only then.
    bool isVoiceHeard(double now, const SpeechSettings& settings) const;

    // An index of kVisemeNames.
    std::size_t viseme(double now, const SpeechSettings& settings) const;

private:
    struct Reading {
        double time = -HUGE_VAL;
        double value = 0;
    };

    std::optional<bool> scripted_;
    bool muted_ = false;
    Reading voice_;
    Reading viseme_;
    Reading jawAnchor_;
    double jawMovedAt_ = -HUGE_VAL;
};

}  // namespace facewire
