#pragma once

#include <optional>

#include "core/settings/settings.h"

namespace facewire {

// In the order of kTriggerNames, each 0..1.
using TriggerStrengths = std::array<float, kTriggerNames.size()>;

// How strongly a face makes each trigger's movement. People raise and lower their brows as they
// talk, so the brows alone count in full only while the mouth keeps still.
class TriggerMeters {
public:
    TriggerStrengths read(double now, const Weights& face);

private:
    float stillnessOfMouth(double now, const Weights& face);

    std::optional<double> stillSince_;
    float stillGap_ = 0;
    float stillPucker_ = 0;
};

}  // namespace facewire
