#pragma once

#include <array>
#include <cmath>

#include "core/face/shapes.h"

namespace facewire {

// Phones report a natural blink as about two thirds shut. This knows a blink by how it starts: both
// lids drop at once, abruptly, and further than a look down or a squint would take them.
class BlinkCompletion {
public:
    // For each frame, as the phone sent it. With `linked`, either eye speaks for both.
    void follow(double now, const Weights& face, bool linked);

    // How far the lids should be taken from where they are to shut, 0..1.
    float share() const { return share_; }

private:
    struct Moment {
        double time = -HUGE_VAL;
        std::array<float, 2> lids{};
        float lookDown = 0;
        float squint = 0;

        float lid() const { return (lids[0] + lids[1]) / 2; }
    };

    const Moment& before(double time) const;
    bool startsABlink(const Moment& now) const;
    float wantedShare(const Moment& now);

    std::array<Moment, 32> past_;
    std::size_t count_ = 0;
    bool isBlinking_ = false;
    double startedAt_ = -HUGE_VAL;
    bool hasShut_ = false;
    float rest_ = 0;
    float peak_ = 0;
    float share_ = 0;
};

}  // namespace facewire
