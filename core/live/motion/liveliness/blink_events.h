#pragma once

#include <cmath>

#include "core/face/layouts/decoder_motion.h"
#include "core/live/motion/liveliness/blink_hold.h"

namespace facewire {

// Turns each blink into an event, which a decoder plays at its natural length whenever a sync
// brings it. Only opening eyes tell a blink from eyes that stay shut, so until then the decoder is
// told to leave its lids as they were.
class BlinkEvents {
public:
    // Also applies the hold to `face`. Decoders that play no blinks need it, and so do all for
    // winks.
    BlinkSignal apply(double now, const BlinkSettings& settings, Weights& face);

private:
    enum class Phase { Open, Closing, Shut, Opening, Down };

    void follow(double now, float least, float most);
    void enter(Phase phase, double now);

    BlinkHold hold_;
    Phase phase_ = Phase::Open;
    double since_ = 0;
    double time_ = -HUGE_VAL;
    float floor_ = 0;  // The more open lid's level of a moment ago.
    float rest_ = 0;
    bool blinkWaits_ = false;
    double toggledAt_ = -HUGE_VAL;
    bool toggle_ = false;
};

}  // namespace facewire
