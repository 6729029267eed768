#pragma once

#include "core/face/face.h"
#include "core/live/motion/liveliness/blinker.h"
#include "core/live/motion/liveliness/lid_watch.h"

namespace facewire {

struct BlinkState {
    float lid = 0;                 // The synthetic blink alone, 0..1.
    float speechWeight = 0;        // 0..1.
    double rate = 0;               // The BPM aimed at now.
    std::optional<double> nextAt;  // When the next blink is planned; nothing while suppressed.
    std::uint64_t count = 0;       // Blinks shown so far, real and synthetic.
};

// Lays the automatic blink over a face, in step with the blinks that the face already has.
class AutoBlink {
public:
    AutoBlink(const BlinkSettings& settings, std::uint64_t seed);

    void configure(const BlinkSettings& settings);

    void hurry() { blinker_.hurry(); }

    // `wanted` is false when no automatic blink may start.
    BlinkState apply(double now, bool speaking, bool wanted, Weights& face);

private:
    void watchRealLids(double now, const Weights& face);

    BlinkSettings settings_;
    Blinker blinker_;
    LidWatch lids_;
    std::uint64_t realBlinks_ = 0;
};

}  // namespace facewire
