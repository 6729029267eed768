#pragma once

#include <algorithm>
#include <cmath>

namespace facewire {

// Tells a blink from lids that merely rest low, as they do on someone who looks down.
class LidWatch {
public:
    void update(double now, float lid, double threshold) {
        const auto rise = static_cast<float>(1 - std::exp2(-(now - time_) / kRestHalfLife));
        rest_ = std::min(lid, std::lerp(rest_, lid, std::max(0.F, rise)));
        time_ = now;
        shut_ = lid > kSurelyShut || lid - rest_ > (shut_ ? threshold / 2 : threshold);
    }

    bool isShut() const { return shut_; }

    // Where the lid returns to after a blink.
    float rest() const { return rest_; }

private:
    static constexpr double kRestHalfLife = 1;
    static constexpr float kSurelyShut = 0.8F;

    double time_ = 0;
    float rest_ = 0;
    bool shut_ = false;
};

}  // namespace facewire
