#include "core/live/motion/lips/shut_lips.h"

#include <algorithm>

namespace facewire {
namespace {

constexpr double kStretchSeconds = 0.5;
constexpr float kAboveNarrowest = 0.012F;  // The narrowest gap is the low end of the trembling.
constexpr float kWidestShutGap = 0.4F;
constexpr double kRiseInASecond = 0.3;  // The mouth closes, and does not snap shut.

}  // namespace

void ShutLips::follow(double seconds, float gap, double pace) {
    // One stray frame must not count.
    const float lasting = std::max(gap, gapBefore_);
    gapBefore_ = gap;
    age_ += pace * seconds;
    if (age_ > kStretchSeconds) {
        age_ = 0;
        std::shift_right(narrowest_.begin(), narrowest_.end(), 1);
        narrowest_.front() = lasting;
    }
    narrowest_.front() = std::min(narrowest_.front(), lasting);
    const double rise = pace > 0 ? kRiseInASecond * seconds : 0;
    level_ = std::min(aim(), level_ + static_cast<float>(rise));
}

void ShutLips::forgetGaps() {
    narrowest_.fill(HUGE_VALF);
    gapBefore_ = HUGE_VALF;
}

float ShutLips::aim() const {
    return std::clamp(std::ranges::min(narrowest_) + kAboveNarrowest, kUsualShutGap,
                      kWidestShutGap);
}

}  // namespace facewire
