#pragma once

#include <optional>

#include "core/base/random.h"
#include "core/settings/settings.h"

namespace facewire {

// How far the lids are shut, `time` seconds into a blink of the usual length.
float lidCurve(const BlinkSettings& settings, double time);

// The automatic blink: when blinks start, and what the lids do.
class Blinker {
public:
    Blinker(const BlinkSettings& settings, std::uint64_t seed);

    void configure(const BlinkSettings& settings) { settings_ = settings; }

    // While suppressed no blink starts, but one that has begun runs to its end.
    void advance(double now, bool speaking, bool suppressed);

    // The next automatic blink is timed from this one.
    void noteRealBlink(double start);

    // The next advance() starts a blink, unless it is suppressed or there has just been one.
    void hurry();

    float lid() const;
    bool isBlinking() const { return time_ < blinkEnd_; }
    double speechWeight() const { return speechWeight_; }
    double rate() const;
    double nextAt() const;
    double lastStart() const { return lastStart_; }
    std::uint64_t count() const { return count_; }

private:
    void followSpeech(double seconds, bool speaking);
    void leaveSuppression();
    bool pullsForward() const;
    void startBlink(double start);
    void startInterval(double start);
    double drawInterval();

    BlinkSettings settings_;
    Random random_;
    bool started_ = false;
    double time_ = 0;
    bool speaking_ = false;
    bool suppressed_ = false;
    double speechWeight_ = 0;
    std::optional<double> phraseEndsAt_;

    // The interval is drawn and counted in mean intervals, so a changed rate shows at once.
    double interval_ = 1;
    double elapsed_ = 0;
    double lastStart_ = 0;
    // A blink outside the rhythm, which is never doubled: a hurried one, or the second of two.
    std::optional<double> extraBlinkAt_;

    double blinkStart_ = 0;
    double blinkEnd_ = 0;
    double blinkScale_ = 1;
    std::uint64_t count_ = 0;
};

}  // namespace facewire
