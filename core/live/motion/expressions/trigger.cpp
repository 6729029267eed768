#include "core/live/motion/expressions/trigger.h"

namespace facewire {
namespace {

// Shares of the level: a movement that has begun to count may waver this far, and one that is made
// ends below the other.
constexpr double kWavers = 0.9;
constexpr double kEnds = 0.6;
constexpr double kSecondsToEnd = 0.25;

}  // namespace

bool Trigger::follow(double now, float strength, const TriggerSettings& settings) {
    const bool isChanging = isMade_ ? strength < kEnds * settings.level
                                    : strength >= (changingSince_ ? kWavers : 1) * settings.level;
    if (!isChanging) {
        changingSince_.reset();
    } else if (!changingSince_) {
        changingSince_ = now;
    }
    if (changingSince_ && now - *changingSince_ >= (isMade_ ? kSecondsToEnd : settings.delay)) {
        changingSince_.reset();
        isMade_ = !isMade_;
        if (isMade_) {
            isLatched_ = !isLatched_;
        }
    }
    if (!settings.toggles) {
        isLatched_ = isMade_;
    }
    return isLatched_;
}

}  // namespace facewire
