#pragma once

#include <array>
#include <cmath>

#include "core/face/shapes.h"
#include "core/settings/settings.h"

namespace facewire {

// A blink is shorter than the wait between two of VRChat's syncs, so other players would miss many.
// This keeps its peak in the synced face until a sync must have passed.
class BlinkHold {
public:
    Weights apply(double now, const BlinkSettings& settings, Weights face);

    bool isHolding(double now) const { return now < heldUntil_; }

    // Lids that are shut now are held as if they had just closed.
    void rearm() { lids_[0].armed = lids_[1].armed = true; }

private:
    struct Lid {
        bool armed = true;
        float peak = 0;
    };

    std::array<Lid, 2> lids_;
    double heldUntil_ = -HUGE_VAL;
};

}  // namespace facewire
