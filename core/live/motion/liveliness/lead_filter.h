#pragma once

#include <bitset>
#include <optional>

#include "core/face/layouts/layout.h"

namespace facewire {

// How much lead undoes VRChat's sync and this decoder's smoothing, at the rate of syllables.
float leadFor(DecoderForm form, double faceSmoothing);

// Sends each movement a little early and a little too far, so that the decoder's smoothing gives
// back its true size. It adds the recent changes, the newest counting most, so a value that holds
// still passes exactly.
class LeadFilter {
public:
    // The values are the layout's shapes. Lids are left as they are.
    Weights apply(double now, Weights values, float lead, const Layout& layout);

    // Those that clearly moved in the last call, lids apart.
    const std::bitset<kShapeCount>& moving() const { return moving_; }

    void forget() { *this = {}; }

private:
    std::optional<double> time_;
    Weights last_{};
    Weights change_{};
    std::bitset<kShapeCount> moving_;
};

}  // namespace facewire
